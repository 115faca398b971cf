import { expect, it } from 'vitest';
import { chanceAt } from './layouts.ts';
import { layoutsAround, likelyAfter, MOST_LAYOUTS } from './likely.ts';

const KITTEN = 'exploding-kitten';
const chanceIn = (layouts, depth) =>
  layouts.reduce((sum, { layout, weight }) => sum + weight * chanceAt(layout, depth), 0);
const hide = (depth) => ({ type: 'hide', seat: 0, watchers: [], card: KITTEN, depth });

it('nine kittens in 54 cards are one layout, however often they are hidden in secret', () => {
  const start = layoutsAround(Array(54).fill(null), Array(9).fill(KITTEN));
  const layouts = [{ type: 'draw', depth: 0, card: KITTEN }, hide(undefined)].reduce(likelyAfter, start);

  expect(layouts).toEqual([{ layout: [{ size: 54, kittens: 9, imploding: 0 }], weight: 1 }]);
});

it('with too many layouts it keeps a sample, which stays close and rules out nothing that could happen', () => {
  const depths = [5, 11, 17, 23, 29, 35];
  const start = layoutsAround(Array(48).fill(null), Array(8).fill(KITTEN));
  const layouts = depths.map(hide).reduce(likelyAfter, start);

  // The exact count is 3,003, less those that do not fit, and every other card is a kitten one time in six.
  expect(layouts.length).toBeLessThanOrEqual(MOST_LAYOUTS);
  expect(chanceIn(layouts, 17)).toBeCloseTo(1, 2);
  for (const depth of [0, 14, 32, 50]) expect(chanceIn(layouts, depth)).toBeCloseTo(1 / 6, 1);

  const nineInARow = Array(9).fill({ type: 'draw', depth: 0, card: KITTEN });
  expect(nineInARow.reduce(likelyAfter, layouts).length).toBeGreaterThan(0);
});
