import type { Card } from '@ninelives/events';
import { CARD_RULES } from '../cards/index.ts';
import { countOf } from '../state/seats.ts';

export const worthOf = (card: Card): number => CARD_RULES[card].worth;

export const SAVER_WORTH = worthOf('defuse');

export const totalWorth = (cards: readonly Card[]): number => cards.reduce((sum, card) => sum + worthOf(card), 0);

/** The first of the items that score highest. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}

/** The card that a hand misses least. One of a pair counts for a little more. */
export function cheapestCard(hand: readonly Card[]): Card {
  const card = bestOf(hand, (held) => -worthOf(held) - (countOf(hand, held) > 1 ? 1 : 0));
  if (!card) throw new RangeError('An empty hand has no card to give.');
  return card;
}

/** The five different cards that a hand misses least, or fewer if it has no five. */
export const cheapestFive = (hand: readonly Card[]): Card[] =>
  [...new Set(hand)].sort((one, other) => worthOf(one) - worthOf(other)).slice(0, 5);
