import { expect, it } from 'vitest';
import { KITTEN } from '../../test/given.ts';
import { logFrom } from '../../test/staged-log.ts';
import { Retrospect } from './retrospect.ts';
import { turningPointsOf } from './turning-points.ts';

const position = { hands: [['skip'], ['skip']], drawPile: ['tacocat', 'nope', KITTEN] };
const log = logFrom('original', position, (table) => {
  table.seat(0).draws().seat(1).plays('skip').allPass();
});
const { seq } = log.find(({ type }) => type === 'played');
const chancesOf = (value) => ({ seats: [{ value, margin: 0.02 }] });

it.each([
  { cause: 'rivals', surveyed: 0.25, isNamed: false },
  { cause: 'rivals', surveyed: 0.33, isNamed: false },
  { cause: 'rivals', surveyed: 0.44, isNamed: true },
  { cause: 'luck', surveyed: 0.25, isNamed: true },
])(
  'a rise from 27% to 48% by $cause, where a bot in the seat gets $surveyed, is a turning point: $isNamed',
  (planted) => {
    const step = {
      seq,
      to: log.length,
      before: 0.27,
      after: 0.48,
      luck: 0,
      choice: 0,
      rivals: 0,
      [planted.cause]: 0.21,
    };

    const points = turningPointsOf(new Retrospect(log, 0), [step], [0.27, planted.surveyed].map(chancesOf), []);

    expect(points.map((point) => point.seq)).toEqual(planted.isNamed ? [seq] : []);
  },
);
