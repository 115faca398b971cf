import type { Fact } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { editionOf, nextLiving } from '../state/seats.ts';

/** Whatever the seat still owes is void. */
export const passTurn = (game: Game): Fact[] => [
  { type: 'advanced', seat: nextLiving(game, game.turn), owed: 1, attacked: false },
];

export const endOneTurn = (game: Game): Fact[] =>
  game.owed > 1
    ? [{ type: 'advanced', seat: game.turn, owed: game.owed - 1, attacked: game.attacked }]
    : passTurn(game);

export function attack(game: Game, turns: number): Fact[] {
  const stacked = editionOf(game).attacksStack && game.attacked ? game.owed : 0;
  return [{ type: 'advanced', seat: nextLiving(game, game.turn), owed: turns + stacked, attacked: true }];
}
