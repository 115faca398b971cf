import { expect, it } from 'vitest';
import { dayAndTime, duration } from './time.ts';

it.each([
  [1500, '1.5 seconds'],
  [90_000, '90 seconds'],
  [120_000, '2 minutes'],
  [86_400_000, '1 day'],
])('%i ms is said exactly, as %s', (ms, words) => {
  expect(duration(ms, 'en')).toBe(words);
});

it.each([
  [new Date(2025, 2, 8, 23, 59), 'today 9:05 PM'],
  [new Date(2025, 2, 9, 0, 1), 'yesterday 9:05 PM'],
  [new Date(2025, 2, 10, 0, 1), 'Mar 8, 2025, 9:05 PM'],
])('an evening seen from %s is %s', (now, words) => {
  const evening = new Date(2025, 2, 8, 21, 5).getTime();
  expect(dayAndTime(evening, now.getTime(), 'en').replace(/\s/g, ' ')).toBe(words);
});
