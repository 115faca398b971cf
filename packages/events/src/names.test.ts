import { expect, it } from 'vitest';
import { asPersonName, distinctName } from './names.ts';
import { nameSchema } from './text.ts';

it.each([
  ['the same name', 'Sam', 'Sam'],
  ['another case', 'Sam', 'SAM'],
  ['an invisible character', 'Sam', 'Sa\u200bm'],
  ['an empty Braille cell', 'Sam', 'Sam\u2800'],
  ['a Cyrillic letter', 'Sam', 'S\u0430m'],
  ['a capital I for an l', 'Alice', 'AIice'],
  ['an accent written apart', 'Jos\u00e9', 'Jose\u0301'],
  ['an Arabic yeh for a Persian one', 'عل\u06cc', 'عل\u064a'],
  ['another kind of space', 'Ann Lee', 'Ann\u00a0Lee'],
])('numbers a name that differs by %s', (_, first, second) => {
  expect(distinctName(second, [first])).toBe(`${second} 2`);
});

it('shows what a name that is written backwards really says', () => {
  expect(distinctName('\u202emaS', ['Sam'])).toBe('maS 2');
});

it.each(['Samuel', 'Sám', 'Sam 2', 'سام'])('leaves %s alone beside Sam', (name) => {
  expect(distinctName(name, ['Sam'])).toBe(name);
});

it('takes the first number that is free', () => {
  expect(distinctName('Sam', ['Sam', 'sam 2', 'Sam 4'])).toBe('Sam 3');
});

it('keeps the longest name within the limit, and cuts no character in two', () => {
  const name = `a${'😺'.repeat(15)}b`;

  expect(nameSchema.parse(distinctName(name, [name]))).toBe(`a${'😺'.repeat(14)} 2`);
});

it.each([
  ['[bot] Ada', '(bot) Ada'],
  ['[bot]', '(bot)'],
  ['Ada [BOT]', 'Ada (BOT)'],
  ['[ b0t ]Ada', '( b0t )Ada'],
  ['\u200b[b\u043et] Ada', '\u200b(b\u043et) Ada'],
  ['\uff3bbot\uff3d Ada', '(bot) Ada'],
  ['\u202eadA [tob]', '\u202eadA (tob)'],
  ['[cats] Ada', '[cats] Ada'],
  ['[robot] Abbot', '[robot] Abbot'],
])('a person who types the name %j is called %j', (typed, stored) => {
  expect(asPersonName(typed)).toBe(stored);
});
