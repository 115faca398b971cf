import type { Game } from '../state/game.ts';
import { type Random, randomStream } from './random.ts';

function seedOf(game: Game): string {
  if (game.seed === null) throw new Error('Only the whole state, with its seed, can draw at random.');
  return game.seed;
}

/** The stream of the next deal, shuffle or steal. Time and `seq` stay out of it, since the server can steer both. */
export function chanceStream(game: Game): Random {
  const entropy = game.seats.flatMap((seat) => seat.entropy ?? []);
  return randomStream(seedOf(game), `chance:${JSON.stringify(entropy)}:${game.chancesTaken}`);
}

/** The clock and the bots draw apart from the cards, so that a timeout cannot shift a later shuffle. */
export const automaticStream = (game: Game, mover: 'clock' | 'bot', seat: number): Random =>
  randomStream(seedOf(game), `${mover}:${game.promptsOpened}:${seat}`);
