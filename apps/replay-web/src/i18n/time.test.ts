import { expect, it } from 'vitest';
import { ago, duration } from './time.ts';

it.each([
  [1500, '1.5 seconds'],
  [90_000, '90 seconds'],
  [120_000, '2 minutes'],
  [86_400_000, '1 day'],
])('%i ms is said exactly, as %s', (ms, words) => {
  expect(duration(ms, 'en')).toBe(words);
});

it.each([
  [-5000, 'now'],
  [59_000, 'now'],
  [119_000, '1 minute ago'],
  [86_400_000, 'yesterday'],
  [7 * 86_400_000, 'Mar 8, 2025'],
])('%i ms back is %s', (elapsed, words) => {
  const time = new Date(2025, 2, 8, 12).getTime();
  expect(ago(time, time + elapsed, 'en')).toBe(words);
});
