import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NEWCOMER, ratingOf, standingsAfter } from './standings.ts';

const newcomers = (places) => places.map((place) => ({ place, away: false, before: NEWCOMER }));

it('a newcomer stands at 1000', () => {
  expect(ratingOf(NEWCOMER)).toBe(1000);
});

it('among equals a better place gives a better rating, wherever they sat', () => {
  const places = [3, 1, 5, 2, 4];

  const ratings = standingsAfter(newcomers(places)).map(ratingOf);

  const best = ratings.toSorted((one, other) => other - one);
  expect(ratings.map((rating) => best.indexOf(rating) + 1)).toEqual(places);
});

it('one who is away at the end gains neither rating nor a win, in any place', () => {
  const within = (min, max) => fc.double({ min, max, noNaN: true });
  const standing = fc.record({ mu: within(0, 50), sigma: within(0.5, 9), matches: fc.nat(9), wins: fc.nat(9) });
  const property = fc.property(fc.array(standing, { minLength: 2, maxLength: 5 }), (table) => {
    const after = standingsAfter(table.map((before, seat) => ({ before, place: seat + 1, away: true })));
    return table.every((before, seat) => ratingOf(after[seat]) <= ratingOf(before) && after[seat].wins === before.wins);
  });

  fc.assert(property, { seed: 8 });
});

it('leaving does not spare a loser the loss', () => {
  const [, loser] = standingsAfter([...newcomers([1]), { place: 2, away: true, before: NEWCOMER }]);

  expect(ratingOf(loser)).toBeLessThan(1000);
});
