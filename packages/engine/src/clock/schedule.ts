import { CARDS, isAction } from '@ninelives/events';
import { botInterruption, botMove } from '../bots/bot.ts';
import { EFFECTS } from '../cards/index.ts';
import { automaticStream } from '../chance/streams.ts';
import type { Command } from '../rules/commands.ts';
import { type Perspectives, perspectiveOf } from '../secrecy/perspectives.ts';
import type { Game } from '../state/game.ts';
import { holdsAny, isPlayedByBot, mayAct, seatAt, seatsWhere } from '../state/seats.ts';
import { clockMove, deadlineOf } from './timeouts.ts';

const askedBot = (game: Game) => game.prompt?.seats.find((seat) => isPlayedByBot(game, seat));

const levelOf = (game: Game, seat: number) => seatAt(game, seat).level ?? 'medium';

const NOW_CARDS = /* @__PURE__ */ CARDS.filter((card) => isAction(card) && EFFECTS[card].now);

/** The bots that may hold a card to play out of turn, for all that a spectator knows. */
function idleBots(game: Game): number[] {
  if (game.prompt?.kind !== 'turn' || !NOW_CARDS.some((card) => game.ruleset.deck[card])) return [];
  const couldPlay = (seat: number) => seat !== game.turn && mayAct(game, seat) && holdsAny(game, seat);
  return seatsWhere(game, (seat) => isPlayedByBot(game, seat) && couldPlay(seat));
}

/** A bot's pause is the same whatever it holds. */
const afterPause = (game: Game) => game.askedAt + game.clock.botMs;

/** When a bot or the clock next has to move. */
export function dueAt(game: Game): number | null {
  const deadline = deadlineOf(game);
  if (deadline === null || askedBot(game) === undefined) return deadline;
  return Math.min(deadline, afterPause(game));
}

/**
 * When to ask `dueCommand` next, having last asked it at `lastAsked`. Besides `dueAt`, each turn has one moment at
 * which bots may play out of turn. They seldom do, and then no event marks that it has gone by.
 */
export function wakeAt(game: Game, lastAsked: number): number | null {
  const due = dueAt(game);
  return due !== null && afterPause(game) > lastAsked && idleBots(game).length > 0
    ? Math.min(due, afterPause(game))
    : due;
}

function interruption(perspectives: Perspectives, at: number): Command | null {
  const { game } = perspectives;
  if (!game.prompt || at < afterPause(game)) return null;
  for (const seat of idleBots(game)) {
    const random = automaticStream(game, 'bot', seat);
    const move = botInterruption(perspectiveOf(perspectives, seat), seat, levelOf(game, seat), random);
    if (move) return { type: 'move', at, seat, prompt: game.prompt.id, by: 'bot', move };
  }
  return null;
}

/** What the clock does by the time `at`, when no bot is asked. */
export function clockCommand(game: Game, at: number): Command | null {
  const deadline = deadlineOf(game);
  if (deadline === null || at < deadline) return null;
  if (!game.prompt) return { type: 'cancel', reason: 'expired', at };
  const [seat] = game.prompt.seats;
  if (seat === undefined) return null;
  return { type: 'move', at, seat, prompt: game.prompt.id, by: 'clock', move: clockMove(game, seat) };
}

function answer(perspectives: Perspectives, at: number): Command | null {
  const { game } = perspectives;
  const seat = askedBot(game);
  if (!game.prompt || seat === undefined) return clockCommand(game, at);
  if (at < (dueAt(game) ?? Number.POSITIVE_INFINITY)) return null;
  const move = botMove(
    perspectiveOf(perspectives, seat),
    seat,
    levelOf(game, seat),
    automaticStream(game, 'bot', seat),
  );
  return { type: 'move', at, seat, prompt: game.prompt.id, by: 'bot', move };
}

/** The next thing that a bot or the clock does by the time `at`, or null if nothing is due. */
export const dueCommand = (perspectives: Perspectives, at: number): Command | null =>
  interruption(perspectives, at) ?? answer(perspectives, at);
