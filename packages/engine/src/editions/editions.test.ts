import { readFileSync } from 'node:fs';
import { CARDS } from '@ninelives/events';
import { expect, it } from 'vitest';
import { EDITIONS } from './editions.ts';

const page = readFileSync(new URL('../../../../docs/rules.md', import.meta.url), 'utf8');

it('the decks are those that docs/rules.md lists', () => {
  const { original, zombie, 'zombie-en': english } = EDITIONS;
  const row = (card) => {
    const counts = [original.deck, zombie.deck, zombie.pawCards, english.pawCards].map((deck) => deck[card] ?? '–');
    return `| \`${card}\` | ${counts.join(' | ')} |`;
  };

  expect(page.replace(/ +/g, ' ')).toContain(
    CARDS.filter((card) => original.deck[card] || zombie.deck[card])
      .map(row)
      .join('\n'),
  );
  expect([EDITIONS['original-2025'].deck, english.deck]).toEqual([original.deck, zombie.deck]);
});
