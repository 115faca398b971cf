import { describe, expect, it } from 'vitest';
import { given } from '../../../../../packages/engine/test/given.ts';
import { randomLog, renumbered } from '../../../test/logs.ts';
import { BEAD_PITCH, layBeads } from './beads.ts';
import { marksOf } from './marks.ts';
import { stepsOf, stopAfter, stopBefore } from './steps.ts';

describe('stepping', () => {
  it.each(['action', 'event'])('by %s meets the same stops going back as going forward', (stride) => {
    const log = randomLog();
    const steps = stepsOf(log, stride);
    const stops = steps.map(({ to }) => to);

    expect(steps.map(({ from }) => from)).toEqual([0, ...stops.slice(0, -1)].map((stop) => stop + 1));
    expect(stops.map((stop) => stopAfter(steps, stop))).toEqual([...stops.slice(1), log.length]);
    expect(stops.map((stop) => stopBefore(steps, stop))).toEqual([1, ...stops.slice(0, -1)]);
  });

  it('from the middle of an action goes to its end, or back to the end of the one before', () => {
    const steps = [
      { from: 1, to: 2 },
      { from: 3, to: 6 },
    ];

    expect([stopBefore(steps, 4), stopAfter(steps, 4)]).toEqual([2, 6]);
  });
});

describe('marks', () => {
  const table = given('zombie', { hands: [['skip', 'nope'], ['nope', 'zombie-kitten'], []] });
  table.seat(0).plays('skip').seat(1).nopes().seat(0).nopes().allPass();
  table.seat(1).draws().seat(1).defuses().seat(1).hides(0);
  table.seat(2).draws().seat(2).explodes();
  const marks = marksOf(renumbered(table.events));

  it('are a Nope chain with its length, each kitten and each death', () => {
    expect(marks.map(({ kind, length }) => `${kind} ${length}`)).toEqual(['nope 2', 'kitten 1', 'kitten 1', 'death 1']);
  });

  it('are drawn with a death in place of the kitten that caused it', () => {
    expect(layBeads(marks, table.events.length, 800).map(({ kind }) => kind)).toEqual(['kitten', 'death', 'nope']);
  });

  it('are thinned where there is no room to draw them', () => {
    const crowd = Array.from({ length: 50_000 }, (_, index) => ({ kind: 'nope', seq: index + 1, length: 1 }));

    expect(layBeads(crowd, crowd.length, 10 * BEAD_PITCH)).toHaveLength(11);
  });

  it('move aside for each other in their order, and a blunder has its place before any Nope', () => {
    const close = ['nope', 'nope', 'blunder', 'nope'].map((kind, index) => ({ kind, seq: 100 + index, length: 1 }));

    const beads = layBeads(close, 301, 300);

    expect(beads.map(({ seq, x }) => [seq, x])).toEqual([
      [100, 101 - BEAD_PITCH],
      [102, 101],
      [103, 101 + BEAD_PITCH],
    ]);
  });
});
