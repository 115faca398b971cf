import type { Game } from '@ninelives/engine';
import { cardsInWords, nameOf } from '../words.ts';

/** The hands and the piles, as far as the viewer knows them. */
export const tableInWords = (game: Game): string[] => [
  ...game.hands.map(
    (hand, seat) => `${nameOf(game, seat)}${game.dead.includes(seat) ? ' (dead)' : ''}: ${cardsInWords(hand)}`,
  ),
  `Draw pile, from the top: ${cardsInWords(game.drawPile)}`,
  `Discard pile, from the top: ${cardsInWords(game.discard.toReversed())}`,
];
