import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Alarm } from './alarm.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

function ringsAfter(...dues) {
  const rings = [];
  const alarm = new Alarm({ now: Date.now }, () => rings.push(Date.now()));
  for (const due of dues) alarm.set(due);
  vi.runAllTimers();
  return rings;
}

test.each([
  ['just after its time', [100], [101]],
  ['once, at the later time, when it is put off', [100, 200, 300], [301]],
  ['once, at the earlier time, when it is brought forward', [300, 100], [101]],
  ['at the last time given, when it is put off and then brought part of the way back', [100, 300, 200], [201]],
  ['at once, when its time has passed', [-50], [1]],
  ['never, when it is unset', [100, 200, null], []],
])('an alarm rings %s', (_when, dues, rings) => {
  expect(ringsAfter(...dues)).toEqual(rings);
});

test('an alarm that has rung can be set for the same time again', () => {
  const ring = vi.fn();
  const alarm = new Alarm({ now: Date.now }, ring);
  for (const times of [1, 2]) {
    alarm.set(100);
    vi.runAllTimers();
    expect(ring).toHaveBeenCalledTimes(times);
  }
});
