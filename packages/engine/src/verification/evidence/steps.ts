import type { MatchEvent, Move, Mover } from '@ninelives/events';
import { evolve, fold } from '../../state/evolve.ts';
import type { Game } from '../../state/game.ts';
import { seatAt } from '../../state/seats.ts';

/** An event with the whole state just before it. */
export interface Step<Event = MatchEvent> {
  event: Event;
  before: Game;
}

export type MoveStep = Step<MatchEvent & { seat: number; by: Mover; move: Move; moveId?: string }>;

/** Every event of a whole log but its first. */
export function stepsOf(log: readonly MatchEvent[]): Step[] {
  let game = fold(log.slice(0, 1));
  return log.slice(1).map((event) => {
    const before = game;
    game = evolve(before, event);
    return { event, before };
  });
}

export const isMove = (step: Step): step is MoveStep => 'move' in step.event;

/** Names need not be unique, so the seat goes with each. */
export const seatName = (game: Game, seat: number): string => `${seatAt(game, seat).name} (seat ${seat})`;

const conjunction = new Intl.ListFormat('en-GB');

export const listed = (items: readonly (string | number)[]): string => conjunction.format(items.map(String));
