import { RULESETS, resolveRuleset } from '@ninelives/engine';
import { CARDS } from '@ninelives/events';
import { expect, it } from 'vitest';
import { choiceInAddress, rulesAddress } from './address.ts';
import { comboRuleOf, combosOf, finePrintOf, ruleOf } from './selection.ts';

it('only cats are described as doing nothing alone', () => {
  const described = CARDS.filter((card) => ruleOf(card, RULESETS.zombie) === 'card.cat');
  expect(described).toEqual(CARDS.filter((card) => card.includes('cat') && card !== 'feral-cat'));
});

it.each([
  ['original', 'card.attack', ['pair', 'triple', 'five'], 'death.discarded'],
  ['original-2025', 'card.attack.stacking', ['pair', 'triple'], 'death.hidden'],
  ['party', 'card.attack.stacking', ['pair', 'triple'], 'death.hidden'],
  ['zombie', 'card.attack.stacking', ['pair', 'triple'], 'death.waiting'],
  ['zombie-en', 'card.attack.stacking', ['pair', 'triple'], 'death.restless'],
])('the page tells the rules of %s, with its own cards', (id, attack, combos, death) => {
  const edition = RULESETS[id];
  expect(ruleOf('attack', edition)).toBe(attack);
  expect(combosOf(edition).map(({ effect }) => effect)).toEqual(combos);
  expect(finePrintOf(edition)).toContainEqual(['death', death]);
  expect(Object.keys(edition.deck)).toEqual(
    expect.arrayContaining(combosOf(edition).flatMap(({ example }) => example)),
  );
});

it('house rules and packs change the texts that they make untrue', () => {
  const houseRules = {
    attacksStack: false,
    deadPlay: true,
    catCombosOnly: true,
    handSize: 4,
    deck: { clairvoyance: 2 },
  };
  const ruleset = resolveRuleset({ edition: 'party', packs: ['imploding'], houseRules });

  expect(['targeted-attack', 'exploding-kitten', 'clairvoyance'].map((card) => ruleOf(card, ruleset))).toEqual([
    'card.targeted-attack',
    'card.exploding-kitten.imploding',
    'card.clairvoyance.idle',
  ]);
  expect(comboRuleOf(ruleset)).toBe('combos.cats');
  expect(Object.fromEntries(finePrintOf(ruleset))).toMatchObject({ deal: 'deal.house', death: 'death.heckling' });
});

it("an address holds a table's rules, and a mangled one gives the plain edition", () => {
  const choice = { edition: 'party', packs: ['imploding'], houseRules: { deck: { nope: 0 } } };
  const read = (edition, query) => choiceInAddress(edition, new URLSearchParams(query));

  expect(read('party', rulesAddress(choice).split('?')[1])).toEqual(choice);
  expect(resolveRuleset(read('zombie', 'pack=imploding'))).toEqual(RULESETS.zombie);
  expect(resolveRuleset(read('party', 'pack=x&house={"handS'))).toEqual(RULESETS.party);
});
