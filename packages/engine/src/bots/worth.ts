import type { Card } from '@ninelives/events';
import { countOf } from '../state/seats.ts';

export const SAVER_WORTH = 8;
const CAT_WORTH = 1.5;

/** What a card is worth in a hand, as tuned by self-play. Cats, and a harmless kitten, are good for combos alone. */
const WORTH: Partial<Record<Card, number>> = {
  defuse: SAVER_WORTH,
  'zombie-kitten': SAVER_WORTH,
  attack: 5,
  clone: 5,
  'super-skip': 4.5,
  'dig-deeper': 4.5,
  nope: 4.3,
  skip: 3.6,
  'attack-of-the-dead': 3.5,
  shuffle: 3,
  'see-the-future': 2.2,
  'shuffle-now': 2,
  favor: 2,
  'grave-robber': 1.5,
  'feed-the-dead': 1.5,
  clairvoyance: 0.7,
};

export const isCat = (card: Card): boolean => WORTH[card] === undefined;

export const worthOf = (card: Card): number => WORTH[card] ?? CAT_WORTH;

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
