import type { BotLevel, Move, UnchainedEvent } from '@ninelives/events';
import { botMove } from '../bots/bot.ts';
import type { Random } from '../chance/random.ts';
import { decide } from '../machine/decide.ts';
import { isWindow } from '../rules/prompts.ts';
import type { Perspectives } from '../secrecy/perspectives.ts';
import { redact } from '../secrecy/redact.ts';
import { viewOf } from '../secrecy/view.ts';
import { evolveAll } from '../state/evolve.ts';
import type { Game } from '../state/game.ts';
import { holds } from '../state/seats.ts';

/** Every seat of a rollout is played at this level. */
export const ROLLOUT_LEVEL: BotLevel = 'medium';

export interface SeatMove {
  seat: number;
  move: Move;
}

export interface Rollout {
  winner: number;
  /** How many moves the engine decided, which is the measure of work. */
  moves: number;
}

const PASS: Move = { type: 'pass' };

/** Plays a world to its end between bots, after `opening` if one is given. */
export function rollOut(world: Perspectives, random: Random, opening?: SeatMove): Rollout {
  const seats = world.game.seats.map((seat) => ({ ...seat, player: null }));
  let game: Game = { ...world.game, seats };
  const events: UnchainedEvent[] = [];
  const folds = world.seats.map((known) => ({ known, read: 0 }));

  /** A seat catches up on the events only when it has something to decide. */
  function choose(seat: number): Move {
    const fold = folds[seat];
    if (!fold) throw new RangeError(`There is no seat ${seat}.`);
    const unread = events.slice(fold.read).map((event) => redact(event, seat));
    fold.known = evolveAll(fold.known, unread);
    fold.read = events.length;
    return botMove(viewOf(fold.known, seat), ROLLOUT_LEVEL, random);
  }

  function play({ seat, move }: SeatMove): void {
    const outcome = decide(game, { type: 'move', at: game.at, seat, prompt: game.prompt?.id ?? 0, move, by: 'bot' });
    if (outcome.refused) throw new Error(`A rollout's move was refused: ${outcome.refused.code}`);
    game = outcome.game;
    events.push(...outcome.events);
  }

  /** Most moves are passes, so a window in which all pass is closed with just one. */
  function answer(prompt: NonNullable<Game['prompt']>): SeatMove {
    const needed = isWindow(prompt.kind) ? prompt.kind : undefined;
    for (const seat of prompt.seats) {
      const move = needed && !holds(game, seat, needed) ? PASS : choose(seat);
      if (move.type !== 'pass') return { seat, move };
    }
    const [seat = 0] = prompt.seats;
    if (prompt.seats.length > 1) game = { ...game, prompt: { ...prompt, seats: [seat] } };
    return { seat, move: PASS };
  }

  let moves = 0;
  for (; game.prompt; moves++) play(opening && moves === 0 ? opening : answer(game.prompt));
  return { winner: game.winner ?? game.turn, moves };
}
