import { expect, it } from 'vitest';
import { historyPath, readFilters } from './filters.ts';

it('filters and the pages before this one survive a trip through the address', () => {
  const filters = { name: 'João & Bo', player: 'p-1', edition: 'zombie', status: 'finished', trail: ['90.a', '42.b'] };
  expect(readFilters(new URL(historyPath(filters), 'http://localhost').search)).toEqual(filters);
});

it('a mangled filter is dropped and the others stay', () => {
  expect(historyPath(readFilters('player=a/b&edition=zombie&status=won&cursor=x&cursor='))).toBe(
    '/matches?edition=zombie',
  );
});
