import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';
import { randomFrom } from '../../test/random-match.ts';
import { deal } from '../editions/deal.ts';
import { RULESETS } from '../editions/ruleset.ts';

/** By degrees of freedom, the chi-squared value that fair chance exceeds once in a thousand. */
const CRITICAL = { 2: 13.82, 4: 18.47, 11: 31.26, 15: 37.7, 23: 49.73 };

/** `weights` maps each possible outcome to its relative chance. */
function expectFair(outcomes, weights) {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const terms = Object.entries(weights).map(([outcome, weight]) => {
    const expected = (outcomes.length * weight) / total;
    return (outcomes.filter((other) => `${other}` === outcome).length - expected) ** 2 / expected;
  });
  expect(outcomes.filter((outcome) => !(outcome in weights))).toEqual([]);
  expect(terms.reduce((sum, term) => sum + term)).toBeLessThan(CRITICAL[terms.length - 1]);
}

const evenly = (outcomes) => Object.fromEntries([...outcomes].map((outcome) => [outcome, 1]));
const upTo = (count) => evenly(Array(count).keys());
const onFixedSeeds = (count, outcome) => Array.from({ length: count }, (_, seed) => outcome(`fair:${seed}`));
const orders = (items) =>
  items.length === 1
    ? [items]
    : items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

describe('the deal', () => {
  const deals = onFixedSeeds(2000, (seed) => deal(RULESETS['original-2025'], 5, randomFrom(seed)));
  const { [KITTEN]: _, ...dealable } = { ...RULESETS['original-2025'].deck, defuse: 1 };

  it('gives every seat the same chance to start', () => {
    expectFair(
      deals.map(({ turn }) => turn),
      upTo(5),
    );
  });

  it.each([0, 4])('gives seat %i each card as often as the deck holds it', (seat) => {
    expectFair(
      deals.map(({ hands }) => hands[seat].at(-1)),
      dealable,
    );
  });

  it('puts kittens at every depth alike', () => {
    const depths = deals.flatMap(({ drawPile }) => [...drawPile.keys()].filter((depth) => drawPile[depth] === KITTEN));

    expectFair(depths, upTo(16));
  });
});

it('a shuffle gives every order alike', () => {
  const drawPile = [KITTEN, 'skip', 'favor', 'nope'];
  const shuffle = (seed) =>
    given('original', { hands: [['shuffle'], []], drawPile, seed })
      .seat(0)
      .plays('shuffle');

  expectFair(
    onFixedSeeds(1500, (seed) => shuffle(seed).position.drawPile.join()),
    evenly(orders(drawPile)),
  );
});

it('a steal takes every card of a hand alike', () => {
  const hands = [
    ['skip', 'skip'],
    ['nope', 'defuse', 'nope', 'favor'],
  ];
  const steal = (seed) => given('original', { hands, seed }).seat(0).plays(hands[0], { target: 1 }).allPass();

  expectFair(
    onFixedSeeds(800, (seed) => steal(seed).position.hands[0][0]),
    { nope: 2, defuse: 1, favor: 1 },
  );
});

it('a bound that does not divide the range of a word has no modulo bias', () => {
  const random = randomFrom('bias');
  const third = 2 ** 30;

  expectFair(
    onFixedSeeds(1000, () => Math.floor(random.below(3 * third) / third)),
    upTo(3),
  );
});
