import { expect, it } from 'vitest';
import { matchOfSeries } from './series.ts';
import { rateOf, statisticsOf } from './statistics.ts';

it.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [10, 10, 0.7225, 1],
])("Wilson's interval for %i wins in %i runs from %f to %f", (wins, trials, low, high) => {
  expect(rateOf(wins, trials)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

it('rotation gives each level each seat in turn', () => {
  const series = { edition: 'original', levels: ['hard', 'medium', 'easy'], rotate: true, seed: '' };
  const seatsOfHard = [0, 1, 2, 3].map((index) => matchOfSeries(series, index).levels.indexOf('hard'));

  expect(seatsOfHard).toEqual([0, 1, 2, 0]);
});

it('a win counts for its seat, its level and its place in the turn order', () => {
  const levels = ['easy', 'hard', 'easy'];
  const match = (seated, turn, seat) => [
    ...seated.map((level) => ({ type: 'joined', level })),
    { type: 'dealt', turn },
    { type: 'drew', by: 'bot', card: seat === 0 ? 'exploding-kitten' : 'skip' },
    { type: 'won', seat },
  ];
  const statistics = statisticsOf(levels);
  statistics.add(match(levels, 2, 1));
  statistics.add(match(['hard', 'easy', 'easy'], 0, 0));

  expect(statistics.result()).toMatchObject({
    bySeat: [{ wins: 1 }, { wins: 1 }, { wins: 0 }],
    byTurnOrder: [{ wins: 1 }, { wins: 0 }, { wins: 1 }],
    byLevel: [
      { level: 'easy', seats: 2, rate: 0 },
      { level: 'hard', seats: 1, rate: 1 },
    ],
    perMatch: { moves: 1, draws: 1, kittensDrawn: 0.5 },
  });
});
