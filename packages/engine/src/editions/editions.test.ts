import { readFileSync } from 'node:fs';
import { CARDS, houseRulesSchema } from '@ninelives/events';
import { expect, it } from 'vitest';
import { EDITIONS } from './editions.ts';
import { PACKS } from './packs.ts';

const page = readFileSync(new URL('../../../../docs/rules.md', import.meta.url), 'utf8');

function rowsOf(decks) {
  const row = (card) => `| \`${card}\` | ${decks.map((deck) => deck[card] ?? '–').join(' | ')} |`;
  return CARDS.filter((card) => decks.some((deck) => card in deck))
    .map(row)
    .join('\n');
}

it('the decks are those that docs/rules.md lists', () => {
  const { original, zombie, 'zombie-en': english, party } = EDITIONS;
  const text = page.replace(/ +/g, ' ');

  expect(text).toContain(rowsOf([original.deck, zombie.deck, zombie.pawCards, english.pawCards]));
  expect(text).toContain(rowsOf([party.deck, party.pawCards, PACKS.imploding.deck]));
  expect([EDITIONS['original-2025'].deck, english.deck]).toEqual([original.deck, zombie.deck]);
});

it('docs/rules.md has a row for every house rule', () => {
  expect(Object.keys(houseRulesSchema.shape).filter((rule) => !page.includes(`\n| \`${rule}\` `))).toEqual([]);
});
