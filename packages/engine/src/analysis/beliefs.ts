import { KITTEN, type UnchainedEvent } from '@ninelives/events';
import { redact, type Viewer } from '../secrecy/redact.ts';
import { evolve, fold } from '../state/evolve.ts';
import type { Game } from '../state/game.ts';
import { evolveLayouts, type Layouts } from './layouts.ts';
import { evolveTraces, type Trace } from './savers.ts';

/** What a seat has been shown of the pile. That it was shown is public, though what it saw is not. */
export interface Glimpse {
  /** How many cards from the top. */
  depth: number;
  /** Whether it knows where the last kitten was hidden. */
  kitten: boolean;
}

/** All that a viewer can work out at one step. It is made from redacted events alone, so it holds no hindsight. */
export interface Belief {
  viewer: Viewer;
  known: Game;
  layouts: Layouts;
  savers: readonly Trace[];
  glimpses: readonly Glimpse[];
}

const NO_GLIMPSE: Glimpse = { depth: 0, kitten: false };
const FORESIGHT = 3;

function evolveGlimpse(glimpse: Glimpse, seat: number, event: UnchainedEvent): Glimpse {
  switch (event.type) {
    case 'shuffled':
      return NO_GLIMPSE;
    case 'foresaw':
    case 'dug':
      if (event.seat !== seat) return glimpse;
      return { ...glimpse, depth: Math.max(glimpse.depth, event.type === 'dug' ? 1 : FORESIGHT) };
    case 'drew':
      return { depth: Math.max(glimpse.depth - 1, 0), kitten: glimpse.kitten && event.card !== KITTEN };
    case 'hid':
      return { depth: 0, kitten: event.seat === seat || event.watchers.includes(seat) };
    default:
      return glimpse;
  }
}

function evolveBelief(belief: Belief, whole: UnchainedEvent): Belief {
  const event = redact(whole, belief.viewer);
  const known = evolve(belief.known, event);
  return {
    viewer: belief.viewer,
    known,
    layouts: evolveLayouts(belief.layouts, event, belief.known, known),
    savers: evolveTraces(belief.savers, event, belief.known, known),
    glimpses: known.seats.map((_, seat) => evolveGlimpse(belief.glimpses[seat] ?? NO_GLIMPSE, seat, event)),
  };
}

const firstBelief = (log: readonly UnchainedEvent[], viewer: Viewer): Belief => ({
  viewer,
  known: fold(log.slice(0, 1).map((created) => redact(created, viewer))),
  layouts: new Map(),
  savers: [],
  glimpses: [],
});

/** The viewer's belief after each event of a log. */
export function* beliefsOf(log: readonly UnchainedEvent[], viewer: Viewer): Generator<Belief> {
  let belief = firstBelief(log, viewer);
  yield belief;
  for (const event of log.slice(1)) {
    belief = evolveBelief(belief, event);
    yield belief;
  }
}

export const beliefAfter = (events: readonly UnchainedEvent[], viewer: Viewer): Belief =>
  events.slice(1).reduce(evolveBelief, firstBelief(events, viewer));
