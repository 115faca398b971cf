// What a seat knew of one particular card of the pile, and why. It takes the whole log to say which card that is.
import type { UnchainedEvent } from '@ninelives/events';
import { redact } from '../secrecy/redact.ts';
import { evolveAll, fold } from '../state/evolve.ts';
import { kittenChance } from './chances.ts';
import type { Clue, Trail } from './clues.ts';

export interface Sighting {
  seq: number;
  how: 'hid' | 'watched' | 'saw';
}

export interface CardKnowledge {
  /** The seat's chance that a kitten lay there. */
  chance: number;
  /** Why the seat was sure of a kitten, or null if it was not. */
  because: Sighting['how'] | 'face-up' | 'deduced' | null;
  /** Each time that the seat was shown this very card since the last shuffle. It may have lost track of it since. */
  sightings: Sighting[];
}

/** The whole clues since the pile was last shuffled. */
function wholeTrail(events: readonly UnchainedEvent[]): Trail | null {
  const start = events.findLastIndex(({ type }) => type === 'dealt' || type === 'shuffled') + 1;
  if (start === 0) return null;
  const game = fold(events.slice(0, start));
  const hunches = { ...game.hunches, trail: { pile: game.drawPile, kittens: [] } };
  return evolveAll({ ...game, hunches }, events.slice(start)).hunches.trail;
}

/** Where the card at `depth` lay before a clue, or null if it came into the pile with it. */
function depthBefore(depth: number, clue: Clue): number | null {
  switch (clue.type) {
    case 'look':
    case 'show-top':
    case 'bury':
      return depth;
    case 'shuffle':
      return null;
    case 'reorder':
      return clue.order?.[depth] ?? depth;
    case 'draw':
      return depth < (clue.depth ?? 0) ? depth : depth + 1;
    case 'hide':
      return depth === clue.depth ? null : depth - Number(depth > (clue.depth ?? depth));
  }
}

function howShown(seat: number, depth: number, clue: Clue): Sighting['how'] | null {
  if (clue.type === 'look') return clue.seat === seat && depth < clue.count ? 'saw' : null;
  if (clue.type !== 'hide' || clue.depth !== depth) return null;
  return clue.seat === seat ? 'hid' : clue.watchers.includes(seat) ? 'watched' : null;
}

/** Of the card that lies at `depth` after the event `seq`. */
export function knowledgeOfCard(log: readonly UnchainedEvent[], seat: number, seq: number, depth = 0): CardKnowledge {
  const past = log.slice(0, seq);
  const sightings: Sighting[] = [];
  let showed = false;
  let at: number | null = depth;
  for (let trail = wholeTrail(past); at !== null && trail && 'earlier' in trail; trail = trail.earlier) {
    const how = howShown(seat, at, trail.clue);
    if (how) sightings.unshift({ seq: trail.seq, how });
    showed ||= at === 0 && trail.clue.type === 'show-top' && trail.clue.card !== undefined;
    at = depthBefore(at, trail.clue);
  }
  const chance = kittenChance(fold(past.map((event) => redact(event, seat))), depth);
  const because = sightings[0]?.how ?? (showed ? 'face-up' : 'deduced');
  return { chance, because: chance === 1 ? because : null, sightings };
}
