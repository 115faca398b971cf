import type { UnchainedEvent } from '@ninelives/events';
import { evolveAll, fold } from '../state/evolve.ts';
import type { Game } from '../state/game.ts';
import { redact, redactor, type Viewer } from './redact.ts';

/** The whole state, beside what each viewer knows of it. */
export interface Perspectives {
  readonly game: Game;
  readonly spectator: Game;
  /** Empty until the deal, since until then a seat knows no more than a spectator. */
  readonly seats: readonly Game[];
}

export const perspectiveOf = ({ spectator, seats }: Perspectives, viewer: Viewer): Game =>
  (viewer === null ? undefined : seats[viewer]) ?? spectator;

/** Folds whole events in. `game` is the whole state after them, for a caller that has it from `decide`. */
export function evolvePerspectives(
  before: Perspectives,
  events: readonly UnchainedEvent[],
  game: Game = evolveAll(before.game, events),
): Perspectives {
  const redactors = events.map(redactor);
  const seenBy = (viewer: Viewer) =>
    evolveAll(
      perspectiveOf(before, viewer),
      redactors.map((shownTo) => shownTo(viewer)),
    );
  return {
    game,
    spectator: seenBy(null),
    seats: game.chancesTaken > 0 ? game.seats.map((_, seat) => seenBy(seat)) : [],
  };
}

export function foldPerspectives(events: readonly UnchainedEvent[]): Perspectives {
  const created = events.slice(0, 1);
  const start = { game: fold(created), spectator: fold(created.map((event) => redact(event, null))), seats: [] };
  return evolvePerspectives(start, events.slice(1));
}
