import { DECK_CARDS, IMPLODING, isKitten, KITTEN, rulesetSchema } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { created, randomFrom } from '../../test/random-match.ts';
import { randomRules } from '../../test/random-rules.ts';
import { countOf } from '../state/seats.ts';
import { deal } from './deal.ts';
import { EDITIONS } from './editions.ts';
import { PACKS, READY_MADE } from './packs.ts';
import { rulesetProblem, tableSizesOf } from './problems.ts';
import { choiceOf, RULESETS, resolveRuleset, sizeOf } from './ruleset.ts';

const packs = ['imploding'];
const dealOf = (choice, seats, seed = '') => deal(resolveRuleset(choice), seats, randomFrom(seed));
const pilesOf = (choice) => tableSizesOf(choice).map((seats) => dealOf(choice, seats).drawPile.length);
const dealtCards = ({ hands, drawPile }) => [...hands.flat(), ...drawPile];
const only = (deck) => ({ ...Object.fromEntries(DECK_CARDS.map((card) => [card, 0])), ...deck });

describe('the boxes', () => {
  it('Party has 120 cards, 44 with a paw, and its piles at 2 to 10 seats are as listed', () => {
    expect([sizeOf(EDITIONS.party.deck), sizeOf(EDITIONS.party.pawCards)]).toEqual([120, 44]);
    expect(pilesOf({ edition: 'party' })).toEqual([29, 22, 38, 31, 24, 17, 54, 47, 40]);
  });

  it('Imploding has 20 cards, and adds 19 at any size and a sixth seat to Original 2025', () => {
    expect(sizeOf(PACKS.imploding.deck)).toBe(20);
    expect(pilesOf({ edition: 'original-2025', packs })).toEqual([55, 48, 42, 35, 28]);
    expect(pilesOf({ edition: 'party', packs })).toEqual([49, 41, 57, 50, 43, 36, 73, 66, 59]);
    expect(countOf(dealtCards(dealOf({ edition: 'original-2025', packs }, 6)), 'defuse')).toBe(6);
  });

  it.each([
    [2, 1],
    [3, 1],
    [10, 8],
  ])('%i seats get the Imploding Kitten, face down, and %i exploding', (seats, exploding) => {
    const kittens = dealOf({ edition: 'party', packs }, seats).drawPile.filter(isKitten);

    expect(kittens.sort()).toEqual([...Array(exploding).fill(KITTEN), IMPLODING]);
  });

  it("Zombie for ten is Zombie with Original's cards added, and a Zombie Kitten for each seat", () => {
    const cards = dealtCards(dealOf(READY_MADE['zombie-for-ten'], 10));

    expect(tableSizesOf(READY_MADE['zombie-for-ten'])).toHaveLength(9);
    expect(['zombie-kitten', 'defuse', KITTEN, 'nope', 'tacocat'].map((card) => countOf(cards, card))).toEqual([
      10, 0, 9, 10, 4,
    ]);
  });
});

describe('house rules for the set-up', () => {
  it('handSize is the cards dealt besides the saver', () => {
    const { hands } = dealOf({ edition: 'original', houseRules: { handSize: 3 } }, 2);

    expect(hands.map((hand) => hand.length)).toEqual([4, 4]);
  });

  it.each([0, 9])('spareSavers %i puts that many into the deck', (spareSavers) => {
    expect(countOf(dealtCards(dealOf({ edition: 'party', houseRules: { spareSavers } }, 4)), 'defuse')).toBe(
      4 + spareSavers,
    );
  });

  it('shortDeck puts away a third of the pile, rounded down, which may hold spare savers but no kitten', () => {
    const deals = [...'abcdefghij'].map((seed) =>
      dealOf({ edition: 'original', houseRules: { shortDeck: true } }, 2, seed),
    );
    const putAway = deals.flatMap((dealt) => dealt.putAway);

    expect([deals[0].putAway.length, deals[0].drawPile.length]).toEqual([11, 24]);
    expect([putAway.includes('defuse'), putAway.includes(KITTEN)]).toEqual([true, false]);
  });

  it("a count in deck replaces the edition's and the pack's, and the other cards stay as they were", () => {
    const cards = dealtCards(
      dealOf({ edition: 'party', packs, houseRules: { deck: { reverse: 0, skip: 9, clone: 2 } } }, 2),
    );

    expect(['reverse', 'skip', 'clone', 'nope'].map((card) => countOf(cards, card))).toEqual([0, 9, 2, 4]);
  });
});

describe('rules that cannot be played', () => {
  it.each([
    [{ edition: 'original' }, 10, { code: 'too-many-seats', most: 5 }],
    [{ edition: 'original', packs }, 2, { code: 'pack-needs-edition' }],
    [{ edition: 'zombie', houseRules: { handSize: 10 } }, 3, { code: 'too-few-cards', needed: 30, available: 29 }],
    [{ edition: 'party', houseRules: { deck: { [KITTEN]: 0 } } }, 2, { code: 'fixed-card', card: KITTEN }],
    [
      { edition: 'party', houseRules: { deck: only({ skip: 200, nope: 1 }) } },
      2,
      { code: 'too-many-cards', count: 201 },
    ],
  ])('%j at %i seats is %j, and no match is created', (choice, seats, problem) => {
    expect(rulesetProblem(choice, seats)).toMatchObject(problem);
    expect(() => created({ ...choice, seats, seed: 1 })).toThrow(rulesetProblem(choice, seats).message);
  });

  it('a deck may be just large enough, or as large as the limit', () => {
    const skips = (skip) => ({ edition: 'original', houseRules: { deck: only({ skip }) } });

    expect([69, 70, 200].map((count) => tableSizesOf(skips(count)).at(-1))).toEqual([9, 10, 10]);
  });

  it('the deal throws rather than give a short hand', () => {
    expect(() => deal(RULESETS.original, 10, randomFrom(''))).toThrow(RangeError);
  });
});

it('any ruleset fits its schema, and the choice that it names resolves to it again', () => {
  const random = randomFrom('rulesets');
  for (let count = 0; count < 200; count++) {
    const { seats: _, ...choice } = randomRules(random);
    const ruleset = rulesetSchema.parse(resolveRuleset(choice));

    expect(resolveRuleset(choiceOf({ edition: choice.edition, ruleset }))).toEqual(ruleset);
  }
});
