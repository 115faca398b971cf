import { expect, it } from 'vitest';
import { habitsOf } from './habits.ts';

const decision = (seq, grade, loss, habit = null) => ({ seq, grade, loss, habit });

it('habits add up the faults of each kind in the latest 20 matches, the dearest first', () => {
  const sound = Array.from({ length: 18 }, (_, index) => ({ match: `m${index}`, decisions: [decision(5, 'best', 0)] }));
  const matches = [
    { match: 'a', decisions: [decision(7, 'mistake', 0.1, 'risky-draw'), decision(9, 'blunder', 0.25, 'lost-saver')] },
    {
      match: 'b',
      decisions: [decision(3, 'blunder', 0.2, 'risky-draw'), decision(8, 'inaccuracy', 0.1, 'risky-draw')],
    },
    ...sound,
    { match: 'too old', decisions: [decision(4, 'blunder', 0.9, 'gave-up')] },
  ];
  matches[2].decisions.push(decision(6, 'unclear', 0.3, 'missed-nope'), decision(7, 'good', 0.01, 'wasted-card'));

  expect(habitsOf(matches)).toEqual({
    matches: 20,
    decisions: 24,
    accuracy: 19 / 23,
    habits: [
      {
        kind: 'risky-draw',
        count: 3,
        matches: 2,
        loss: 0.4,
        lossPerMatch: 0.02,
        worst: { match: 'b', seq: 3, loss: 0.2 },
      },
      {
        kind: 'lost-saver',
        count: 1,
        matches: 1,
        loss: 0.25,
        lossPerMatch: 0.0125,
        worst: { match: 'a', seq: 9, loss: 0.25 },
      },
    ],
  });
});
