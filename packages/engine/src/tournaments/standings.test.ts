import { describe, expect, it } from 'vitest';
import { pointsFor } from './results.ts';
import { standingsOf } from './standings.ts';

/** Players are letters, the winner first. */
const table = (order, changes = {}) => ({
  players: [...order].sort(),
  result: { outcome: 'counted', order: [...order], noShows: [], ...changes },
});
const round = (...tables) => ({ final: false, tables });
const final = (only) => ({ final: true, tables: [only] });
const shown = (players, rounds, removed) =>
  standingsOf([...players], rounds, removed).map(({ rank, player, points }) => `${rank ?? '-'} ${player} ${points}`);

describe('points', () => {
  const atTableOf = (size) => Array.from({ length: size }, (_, index) => pointsFor(index + 1, size));

  it('go down in even steps from 100 to 0', () => {
    expect([2, 4, 5, 9].map(atTableOf)).toEqual([
      [100, 0],
      [100, 67, 33, 0],
      [100, 75, 50, 25, 0],
      [100, 88, 75, 63, 50, 37, 25, 12, 0],
    ]);
  });

  it.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('average exactly 50 at a table of %i', (size) => {
    expect(atTableOf(size).reduce((sum, points) => sum + points)).toBe(50 * size);
  });
});

describe('standings', () => {
  it('break a tie on points by wins', () => {
    expect(shown('bac', [round(table('abc')), round(table('cba'))])).toEqual(['1 a 100', '1 c 100', '3 b 100']);
  });

  it('break a tie on wins by the points of the opponents', () => {
    const rounds = [round(table('ab'), table('cd'), table('ef')), round(table('ac'), table('eb'), table('df'))];

    const standings = standingsOf([...'fedcba'], rounds);

    expect(standings.map(({ rank, player, opponents }) => [rank, player, opponents])).toEqual([
      [1, 'a', 50],
      [2, 'e', 0],
      [3, 'c', 150],
      [4, 'd', 50],
      [5, 'b', 200],
      [6, 'f', 150],
    ]);
  });

  it('count an opponent once for each meeting', () => {
    const rounds = [round(table('abcd'), table('efg')), round(table('bead'), table('fgc'))];

    const standings = standingsOf([...'abcdefg'], rounds);

    // b met a and d twice, and c and e once. Counting each once would give 83.3.
    expect(standings.find(({ player }) => player === 'b')).toMatchObject({ points: 167, opponents: 77.7 });
  });

  it('give a no-show nothing, though its bot won, and move the others up', () => {
    expect(shown('abc', [round(table('abc', { noShows: ['a'] }))])).toEqual(['1 b 100', '2 c 50', '3 a 0']);
  });

  it.each([
    ['void', { outcome: 'void' }],
    ['ended early', { outcome: 'ended-early', order: [] }],
  ])('give everyone the average, and nobody a win, at a table that is %s', (_, changes) => {
    const standings = standingsOf([...'abc'], [round(table('abc', changes))]);

    expect(standings).toMatchObject(Array(3).fill({ rank: 1, points: 50, wins: 0, opponents: 0 }));
  });

  it('put the finalists first, by their places in the final', () => {
    expect(shown('abcde', [round(table('abcde')), final(table('cab'))])).toEqual([
      '1 c 50',
      '2 a 100',
      '3 b 75',
      '4 d 25',
      '5 e 0',
    ]);
  });

  it('stand as before the final if that is void', () => {
    const rounds = [round(table('abc')), final(table('ba', { outcome: 'void' }))];

    expect(shown('abc', rounds)).toEqual(['1 a 100', '2 b 50', '3 c 0']);
  });

  it('rank neither the removed nor those with no result yet', () => {
    const rounds = [round(table('abc'), { players: [...'de'], result: null })];

    expect(shown('abcde', rounds, ['a'])).toEqual(['1 b 50', '2 c 0', '- d 0', '- e 0', '- a 100']);
  });
});
