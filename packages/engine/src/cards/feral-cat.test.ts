import { expect, it } from 'vitest';
import { given } from '../../test/given.ts';

const FERAL = 'feral-cat';
const MIXED = { edition: 'zombie', houseRules: { deck: { [FERAL]: 4, tacocat: 4 } } };

const refusalOf = (rules, cards) =>
  given(rules, { hands: [cards, ['skip']] })
    .seat(0)
    .tries.plays(cards, { target: 1, ...(cards.length === 3 && { name: 'skip' }) });

it.each([
  [[FERAL, 'tacocat']],
  [[FERAL, FERAL]],
  [['tacocat', FERAL, 'tacocat']],
  [[FERAL, 'vampire-cat', FERAL]],
  [[FERAL, FERAL, FERAL]],
  [[FERAL, 'clone']],
  [['clone', FERAL, 'electrocat']],
])('%j is a combo', (cards) => {
  expect(refusalOf(MIXED, cards)).toBeNull();
});

it.each([
  [[FERAL, 'skip']],
  [[FERAL, 'zombie-kitten']],
  [[FERAL, 'nope', 'nope']],
  [[FERAL, 'tacocat', 'vampire-cat']],
  [[FERAL, 'clone', 'clone']],
])('%j is no combo', (cards) => {
  expect(refusalOf(MIXED, cards)).toBe('not-a-combo');
});

it('it cannot be played alone', () => {
  expect(refusalOf('party', [FERAL])).toBe('not-playable');
});

it.each([
  ['beard-cat', []],
  [FERAL, [FERAL]],
])('a triple that names %s takes %j from a hand with a Feral', (name, taken) => {
  const triple = ['tacocat', 'tacocat', FERAL];
  const table = given('party', { hands: [triple, [FERAL]] });

  table.seat(0).plays(triple, { target: 1, name }).allPass();

  expect(table.position.hands[0]).toEqual(taken);
});
