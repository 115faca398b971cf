import { randomStream, seedFromText } from '@ninelives/engine';
import { expect, it } from 'vitest';
import { leadOf, winRateOf } from './intervals.ts';

const RUNS = 1000;
const holds = ({ low, high }, truth) => low <= truth && truth <= high;
const widthOf = ({ low, high }) => high - low;

/** The cards of a deal add to or take from the chance of whoever plays them, in both of its seats. */
function plant(deals, luck, chances, random) {
  const happens = (chance) => Number(random.below(1000) < chance * 1000);
  const cards = Array.from({ length: deals }, () => (happens(0.5) ? luck : -luck));
  return chances.map((chance) => cards.map((shift) => (happens(chance + shift) + happens(chance + shift)) / 2));
}

it.each([
  [10, 0.4, 0.45, 0.55],
  [100, 0.4, 0.45, 0.55],
  [30, 0, 0.05, 0.95],
])('over %d deals with a luck of %d, about 95 intervals in 100 hold the planted truth', (deals, luck, ...chances) => {
  const random = randomStream(seedFromText('intervals'), `${deals}`);
  const runs = Array.from({ length: RUNS }, () => plant(deals, luck, chances, random));

  const rates = runs.filter(([first]) => holds(winRateOf(first), chances[0]));
  const leads = runs.filter(([first, second]) => holds(leadOf(second, first), chances[1] - chances[0]));

  expect(rates.length / RUNS).toBeGreaterThan(0.93);
  expect(leads.length / RUNS).toBeGreaterThan(0.93);
});

it('is no wider than it need be: 400 even coins give five points either way', () => {
  const coins = Array.from({ length: 400 }, (_, index) => index % 2);

  expect(winRateOf(coins)).toEqual({ mean: 0.5, low: expect.closeTo(0.451, 3), high: expect.closeTo(0.549, 3) });
  expect(widthOf(leadOf(coins, coins))).toBeLessThan(0.02);
});

it('claims nothing from one deal', () => {
  expect(holds(winRateOf([1]), 0.5)).toBe(true);
  expect(holds(leadOf([1], [0]), 0)).toBe(true);
});
