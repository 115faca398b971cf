import { expect, it } from 'vitest';
import { randomLog } from '../../test/random-match.ts';
import { checkMove } from '../rules/moves.ts';
import { fold } from '../state/evolve.ts';
import { reviewOf } from './review.ts';

const CHANCE = ['drew', 'foresaw', 'dug', 'stole', 'shuffled'];

it.each([
  { edition: 'original', seats: 3, truth: false },
  { edition: 'zombie-en', seats: 4, truth: true },
  {
    edition: 'original-2025',
    packs: ['imploding'],
    houseRules: { shortDeck: true, handSize: 3 },
    seats: 2,
    truth: false,
  },
  { edition: 'party', packs: ['imploding'], houseRules: { handSize: 2, shortDeck: true }, seats: 10, truth: false },
])(
  'the review of a wild match of $edition for $seats adds up, and advises legal moves',
  ({ truth, ...table }) => {
    const log = randomLog({ ...table, seed: 'review' });
    const { steps, decisions, summary } = [...reviewOf(log, { seat: 1, truth }, 0.01)].at(-1);

    steps.forEach(({ seq, to, before, after, luck, choice, rivals }, index) => {
      const events = log.slice(seq - 1, to);

      expect(luck + choice + rivals).toBeCloseTo(after - before, 8);
      expect(after).toBe(steps[index + 1]?.before ?? Number(log.at(-1).seat === 1));
      if (!events.some(({ type }) => CHANCE.includes(type))) expect(luck).toBe(0);
      if (!events.some(({ by, seat }) => by && seat === 1)) expect(choice).toBe(0);
    });
    expect(summary.luck + summary.choice + summary.rivals).toBeCloseTo(summary.end - summary.start, 8);
    expect(decisions.length).toBeGreaterThan(0);
    for (const { seq, move, best, loss, reason } of decisions) {
      const game = fold(log.slice(0, seq - 1));

      expect(log[seq - 1]).toMatchObject({ seat: 1, by: 'player', move });
      expect([loss >= 0 && loss <= 1, reason !== null]).toEqual([true, loss > 0]);
      if (game.prompt.seats.includes(1)) expect(checkMove(game, 1, best)).toBeNull();
    }
  },
  240_000,
);
