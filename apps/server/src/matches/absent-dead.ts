// The rules give a seat to a bot after two missed turns. The dead have no turns, but some editions ask them in every window.
import { type Game, isAlive, isMove, isPlayedByBot } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';

const MISSED_PROMPTS_TO_BE_AWAY = 3;

/** Enough to hold a seat's last few prompts at the largest table. */
export const EVENTS_LOOKED_BACK = 400;

/** Dead people for whom the clock is about to answer. */
export const overdueDead = (game: Game, at: number): number[] =>
  game.prompt && at >= game.prompt.deadline
    ? game.prompt.seats.filter((seat) => !isAlive(game, seat) && !isPlayedByBot(game, seat))
    : [];

/** Whether the seat goes to a bot if the clock answers for it once more. */
export function isAboutToLapse(events: readonly MatchEvent[], seat: number): boolean {
  const movers = events.flatMap((event) => {
    if (event.type === 'returned' && event.seat === seat) return 'player';
    return isMove(event) && event.seat === seat ? event.by : [];
  });
  return movers.length - movers.findLastIndex((by) => by !== 'clock') >= MISSED_PROMPTS_TO_BE_AWAY;
}
