import { KITTEN, type Move, type MoveOf } from '@ninelives/events';
import { pick, type Random } from '../chance/random.ts';
import { automaticStream } from '../chance/streams.ts';
import { legalMoves } from '../rules/legal.ts';
import type { Game } from '../state/game.ts';
import { handOf, knownCards } from '../state/seats.ts';

export const LOBBY_LIFETIME_MS = 3_600_000;

/** When the open prompt runs out, or the lobby closes. Null once the match has ended. */
export const deadlineOf = (game: Game): number | null =>
  game.status === 'lobby' ? game.createdAt + LOBBY_LIFETIME_MS : (game.prompt?.deadline ?? null);

export const hideAtRandom = (kittens: number, pileSize: number, random: Random): MoveOf<'hide'> => ({
  type: 'hide',
  positions: Array.from({ length: kittens }, (_, placed) => random.below(pileSize + placed + 1)),
});

function saveIfPossible(game: Game, seat: number, random: Random): Move {
  const saves = legalMoves(game, seat).filter((move) => move.type === 'defuse');
  // The real saver is listed before a Clone, and the choice that remains is whom to revive.
  const withFirstCard = saves.filter((save) => save.card === saves[0]?.card);
  return saves.length > 0 ? pick(withFirstCard, random) : { type: 'explode' };
}

/** What the clock answers for a seat whose time is up. */
export function clockMove(game: Game, seat: number): Move {
  const random = automaticStream(game, 'clock', seat);
  switch (game.prompt?.kind) {
    case 'turn':
      return { type: 'draw' };
    case 'kitten':
      return saveIfPossible(game, seat, random);
    case 'hide':
      return hideAtRandom(game.kittens, game.drawPile.length, random);
    case 'give':
      return { type: 'give', card: pick(knownCards(handOf(game, seat)).sort(), random) };
    case 'dig':
      return { type: 'dig', keep: game.drawPile[0] !== KITTEN };
    default:
      return { type: 'pass' };
  }
}
