import { FORMAT_1_EDITIONS, KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { randomFrom, TABLES } from '../../test/random-match.ts';
import { cardsInPlay, deal } from './deal.ts';
import { EDITIONS } from './editions.ts';
import { RULESETS } from './ruleset.ts';

/** For 2, 3, 4 and 5 seats. */
const SET_UP = {
  original: { pile: [35, 30, 23, 16], spares: [2, 3, 2, 1] },
  'original-2025': { pile: [35, 29, 23, 16], spares: [2, 2, 2, 1] },
  zombie: { pile: [10, 10, 28, 21], spares: [0, 0, 1, 0] },
  'zombie-en': { pile: [9, 11, 28, 21], spares: [0, 0, 1, 0] },
};

const count = (cards, card) => cards.filter((other) => other === card).length;
const total = (deck) => Object.values(deck).reduce((sum, copies) => sum + copies);
const deals = (id, seats) => Array.from({ length: 30 }, (_, seed) => deal(RULESETS[id], seats, randomFrom(`${seed}`)));

describe('the deal', () => {
  it.each(TABLES)('of $edition for $seats gives each seat a saver and seven cards', ({ edition, seats }) => {
    const { saver } = EDITIONS[edition];

    for (const { hands, drawPile } of deals(edition, seats)) {
      const cards = [...hands.flat(), ...drawPile];
      expect(hands.map((hand) => [hand.length, hand.includes(saver)])).toEqual(Array(seats).fill([8, true]));
      expect(drawPile).toHaveLength(SET_UP[edition].pile[seats - 2]);
      expect(count(cards, saver) - seats).toBe(SET_UP[edition].spares[seats - 2]);
      expect([count(drawPile, KITTEN), count(cards, KITTEN)]).toEqual([seats - 1, seats - 1]);
      expect(cards.sort()).toEqual(cardsInPlay(RULESETS[edition], seats).sort());
    }
  });

  it.each(FORMAT_1_EDITIONS)('of %s can put a spare saver in a hand, unless it is original', (edition) => {
    const hands = deals(edition, 4).flatMap((dealt) => dealt.hands);

    expect(hands.some((hand) => count(hand, EDITIONS[edition].saver) > 1)).toBe(edition !== 'original');
  });
});

describe('the boxes', () => {
  it('hold 56 and 61 cards', () => {
    expect(FORMAT_1_EDITIONS.map((id) => total(EDITIONS[id].deck))).toEqual([56, 56, 61, 61]);
  });

  it('of the zombie editions differ in the paw of one Skip', () => {
    expect(total(EDITIONS.zombie.pawCards)).toBe(25);
    expect(EDITIONS['zombie-en'].pawCards).toEqual({ ...EDITIONS.zombie.pawCards, skip: 1 });
  });

  it('leave the cards that need a dead seat out of a zombie match for two', () => {
    const forTwo = cardsInPlay(RULESETS.zombie, 2);

    expect(['attack-of-the-dead', 'feed-the-dead', 'grave-robber'].filter((card) => forTwo.includes(card))).toEqual([]);
  });
});
