import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const source = new URL('..', import.meta.url);

it('no animation runs for ever, since a page that waits must let a phone sleep', () => {
  const sheets = readdirSync(source, { recursive: true }).filter((name) => name.endsWith('.css'));
  const matching = (pattern) => sheets.filter((name) => pattern.test(readFileSync(new URL(name, source), 'utf8')));

  expect(matching(/animation:/)).not.toEqual([]);
  expect(matching(/\binfinite\b/)).toEqual([]);
});
