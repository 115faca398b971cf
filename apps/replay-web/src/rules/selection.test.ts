import { EDITIONS } from '@ninelives/engine';
import { CARDS } from '@ninelives/events';
import { expect, it } from 'vitest';
import { combosOf, finePrintOf, ruleOf } from './selection.ts';

it('only cats are described as doing nothing alone', () => {
  const described = CARDS.filter((card) => ruleOf(card, EDITIONS.zombie) === 'card.cat');
  expect(described).toEqual(CARDS.filter((card) => card.includes('cat')));
});

it.each([
  ['original', 'card.attack', ['pair', 'triple', 'five'], 'death.discarded'],
  ['original-2025', 'card.attack.stacking', ['pair', 'triple'], 'death.hidden'],
  ['zombie', 'card.attack.stacking', ['pair', 'triple'], 'death.waiting'],
  ['zombie-en', 'card.attack.stacking', ['pair', 'triple'], 'death.restless'],
])('the page tells the rules of %s, with its own cards', (id, attack, combos, death) => {
  const edition = EDITIONS[id];
  expect(ruleOf('attack', edition)).toBe(attack);
  expect(combosOf(edition).map(({ effect }) => effect)).toEqual(combos);
  expect(finePrintOf(edition)).toContainEqual(['death', death]);
  expect(Object.keys(edition.deck)).toEqual(
    expect.arrayContaining(combosOf(edition).flatMap(({ example }) => example)),
  );
});
