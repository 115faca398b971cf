import { describe, expect, it } from 'vitest';
import { randomFrom } from '../../test/random-match.ts';
import { seedFromText, shuffled } from '../chance/random.ts';
import { seatRound, tableSizesFor } from './seating.ts';

const fieldOf = (count) => Array.from({ length: count }, (_, index) => `p${index}`);
const sorted = (tables) => tables.map((players) => players.toSorted());
const pairsAt = (tables) =>
  tables.flatMap((players) =>
    players.flatMap((one) => players.flatMap((other) => (one < other ? `${one} ${other}` : []))),
  );

/** A round whose tables finished in the order given. */
const played = (orders) => ({
  final: false,
  tables: orders.map((order) => ({ players: order, result: { outcome: 'counted', order, noShows: [] } })),
});

function repeatsAt(tables, earlier) {
  const met = earlier.flatMap((round) => pairsAt(round.tables.map(({ players }) => players)));
  return pairsAt(tables).reduce((sum, pair) => sum + met.filter((one) => one === pair).length, 0);
}

/** Yields each round's tables with the rounds before it. Results are random. */
function* evening(players, seats, rounds, name = '') {
  const [random, earlier] = [randomFrom(name), []];
  for (let round = 0; round < rounds; round++) {
    const tables = seatRound(
      { seed: seedFromText(name + round), seats, final: false, field: fieldOf(players) },
      earlier,
    );
    yield [tables, [...earlier]];
    earlier.push(played(tables.map((table) => shuffled(table, random))));
  }
}

function* everySeating(players, [size, ...sizes], table = [], from = 0) {
  if (size === undefined) yield [];
  else if (table.length === size) {
    const others = players.filter((player) => !table.includes(player));
    for (const rest of everySeating(others, sizes)) yield [table, ...rest];
  } else {
    for (let next = from; next < players.length; next++) {
      yield* everySeating(players, [size, ...sizes], [...table, players[next]], next + 1);
    }
  }
}

describe('seating', () => {
  it('uses as few tables as hold the field, which differ in size by one at most, and seats nobody alone', () => {
    for (let players = 2; players <= 200; players++) {
      for (let seats = 2; seats <= 10; seats++) {
        const sizes = tableSizesFor(players, seats);
        const [largest, smallest] = [Math.max(...sizes), Math.min(...sizes)];

        expect(sizes.reduce((sum, size) => sum + size)).toBe(players);
        expect(largest - smallest <= 1 && smallest >= 2 && (sizes.length - 1) * seats < players).toBe(true);
        expect(sizes.filter((size) => size > seats)).toEqual(seats === 2 && players % 2 === 1 ? [3] : []);
      }
    }
  });

  it('puts winners with winners, and the last with the last', () => {
    const first = played([[...'abc'], [...'def'], [...'ghi']]);

    const tables = seatRound({ seed: seedFromText(''), seats: 3, final: false, field: [...'abcdefghi'] }, [first]);

    expect(sorted(tables)).toEqual([[...'adg'], [...'beh'], [...'cfi']]);
  });

  it('parts the two leaders if they have met, and keeps the rest by standing', () => {
    // a has 300 points, and b, c and d have 100 each. b is second, for having met a.
    const earlier = [played([[...'ab'], [...'cd']]), played([[...'ae'], [...'bc'], [...'df']]), played([[...'af']])];

    const tables = seatRound({ seed: seedFromText(''), seats: 2, final: false, field: [...'abcd'] }, earlier);

    expect(sorted(tables)).toEqual([[...'ac'], [...'bd']]);
  });

  it.each([
    [6, 2],
    [7, 2],
    [7, 3],
    [8, 4],
    [9, 3],
    [10, 5],
  ])('repeats no more meetings than the best of all seatings, for %i players at tables of %i', (players, seats) => {
    const all = [...everySeating(fieldOf(players), tableSizesFor(players, seats))];

    for (const [tables, earlier] of evening(players, seats, 6)) {
      expect(repeatsAt(tables, earlier)).toBe(Math.min(...all.map((other) => repeatsAt(other, earlier))));
    }
  });

  it.each([
    [30, 5, 3],
    [16, 2, 8],
    [200, 5, 6],
  ])('lets no two of %i players at tables of %i meet twice in %i rounds', (players, seats, rounds) => {
    const pairs = [...evening(players, seats, rounds)].flatMap(([tables]) => pairsAt(tables));

    expect(new Set(pairs).size).toBe(pairs.length);
  });

  it('takes the best of those checked in to the final', () => {
    const first = played([[...'abcd'], [...'efg']]);

    const tables = seatRound({ seed: seedFromText(''), seats: 3, final: true, field: [...'bcdefg'] }, [first]);

    expect(sorted(tables)).toEqual([[...'bef']]);
  });

  it('depends on the seed, and not on the order of entry', () => {
    const seat = (seed, field) => seatRound({ seed: seedFromText(seed), seats: 5, final: false, field }, []);

    expect(seat('one', fieldOf(30).reverse())).toEqual(seat('one', fieldOf(30)));
    expect(seat('two', fieldOf(30))).not.toEqual(seat('one', fieldOf(30)));
  });

  it('never changes, or the check of stored tournaments would fail', () => {
    const evenings = [evening(14, 4, 7), evening(41, 5, 5)].map((rounds) => [...rounds].map(([tables]) => tables));

    expect(seedFromText(JSON.stringify(evenings))).toMatchInlineSnapshot(
      `"cce796871b06d07be764f2246412334abf3335a44ff3fe7533286584940c76a0"`,
    );
  });
});
