import { lineInEnglish } from '@ninelives/events';
import { expect, it } from 'vitest';
import { AT, dealt } from '../../test/disputes.ts';
import { narrate } from './narrate.ts';

const { game } = dealt([[], [], []]);

it.each([
  [
    { type: 'departed', seat: 1, reason: 'left' },
    { type: 'replaced', reason: 'removed' },
    'Bo steps away',
    'Bo is removed',
  ],
  [{ type: 'unseated', seat: 1 }, { type: 'unseated', reason: 'gone' }, 'Bo leaves', 'Bo is no longer there'],
  [{ type: 'extended' }, { type: 'paused' }, 'The server was away', 'The match was paused'],
  [{ type: 'won', seat: 1 }, { type: 'ended' }, 'and wins!', 'has no winner'],
])('%j is told by what is stored beside the log', (fact, annotation, without, withIt) => {
  const say = (...annotations) => lineInEnglish(narrate({ ...fact, seq: 7, at: AT + 9 }, game, annotations));

  expect(say()).toContain(without);
  expect(say({ ...annotation, seq: 7, at: AT + 5 })).toContain(withIt);
});
