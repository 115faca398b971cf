import { type Fact, isKitten, KITTEN } from '@ninelives/events';
import type { KittenRule } from '../cards/card.ts';
import { KITTEN_RULES } from '../cards/index.ts';
import type { Game } from '../state/game.ts';
import { handOf, knownCards, nextLiving } from '../state/seats.ts';

/** Whatever the seat still owes is void. */
export const passTurn = (game: Game): Fact[] => [
  { type: 'advanced', seat: nextLiving(game, game.turn), owed: 1, attacked: false },
];

export const endOneTurn = (game: Game): Fact[] =>
  game.owed > 1
    ? [{ type: 'advanced', seat: game.turn, owed: game.owed - 1, attacked: game.attacked }]
    : passTurn(game);

export function attack(game: Game, seat: number, turns: number): Fact[] {
  const stacked = game.ruleset.attacksStack && game.attacked ? game.owed : 0;
  return [{ type: 'advanced', seat, owed: turns + stacked, attacked: true }];
}

/** What the card that has just been drawn does, or null if it has joined a hand. */
export const drawnKitten = ({ toHide: [card] }: Game): KittenRule['whenDrawn'] | null =>
  isKitten(card) ? KITTEN_RULES[card].whenDrawn : null;

/** The seat whose turn it is dies of the kitten that it drew. */
export function explode(game: Game): Fact[] {
  const seat = game.turn;
  const kitten = drawnKitten(game) === 'kills' ? game.toHide[0] : undefined;
  const death: Fact = { type: 'exploded', seat, ...(kitten && { kitten }) };
  if (game.ruleset.deadKeepHands) return [death];
  // Sorted, since the order of a hand tells when each card came into it.
  const hand = knownCards(handOf(game, seat)).sort();
  return [{ ...death, discarded: kitten ? hand : [...hand, KITTEN] }];
}
