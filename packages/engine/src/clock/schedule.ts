import { botMove } from '../bots/bot.ts';
import { automaticStream } from '../chance/streams.ts';
import type { Command } from '../rules/commands.ts';
import { type Perspectives, perspectiveOf } from '../secrecy/perspectives.ts';
import { viewOf } from '../secrecy/view.ts';
import type { Game } from '../state/game.ts';
import { isPlayedByBot, seatAt } from '../state/seats.ts';
import { clockMove, deadlineOf } from './timeouts.ts';

const askedBot = (game: Game) => game.prompt?.seats.find((seat) => isPlayedByBot(game, seat));

/** When a bot or the clock next has something to do. A bot's pause is the same whatever it holds. */
export function dueAt(game: Game): number | null {
  const deadline = deadlineOf(game);
  if (deadline === null || askedBot(game) === undefined) return deadline;
  return Math.min(deadline, game.askedAt + game.clock.botMs);
}

/** The next thing that a bot or the clock does by the time `at`, or null if nothing is due. */
export function dueCommand(perspectives: Perspectives, at: number): Command | null {
  const { game } = perspectives;
  const due = dueAt(game);
  if (due === null || at < due) return null;
  if (!game.prompt) return { type: 'cancel', reason: 'expired', at };

  const bot = askedBot(game);
  const seat = bot ?? game.prompt.seats[0];
  if (seat === undefined) return null;
  const answer = { type: 'move', at, seat, prompt: game.prompt.id } as const;
  if (bot === undefined) return { ...answer, by: 'clock', move: clockMove(game, seat) };

  const view = viewOf(perspectiveOf(perspectives, seat), seat);
  const level = seatAt(game, seat).level ?? 'medium';
  return { ...answer, by: 'bot', move: botMove(view, level, automaticStream(game, 'bot', seat)) };
}
