// For speed, `decide` gives xstate a scope of its own making, and snapshots that it has copied. No release of xstate
// promises that either works. So the version is pinned, and these tests must pass on the next before the pin is moved.
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { transition } from 'xstate';
import { seedFromText } from '../chance/random.ts';
import { playBotMatch } from '../simulation/simulate.ts';
import { machine } from './machine.ts';

const manifestAt = (path) => JSON.parse(readFileSync(path, 'utf8'));

it('the package asks for exactly the version of xstate that is tested', () => {
  expect(manifestAt('package.json').dependencies.xstate).toBe(manifestAt('node_modules/xstate/package.json').version);
});

it.each(['original', 'zombie', 'party'])(
  "each decision in %s is the one that xstate's own `transition` makes",
  (edition) => {
    const spy = vi.spyOn(machine, 'transition');
    playBotMatch({
      match: 'm',
      edition,
      levels: ['easy', 'medium', 'hard', 'easy'],
      seed: seedFromText(edition),
      at: 0,
    });
    const decisions = spy.mock.calls.map(([from, trigger], index) => [from, trigger, spy.mock.results[index].value]);
    spy.mockRestore();

    expect(decisions.length).toBeGreaterThan(50);
    for (const [{ value, context }, trigger, ours] of decisions) {
      const [theirs, effects] = transition(machine, machine.resolveState({ value, context }), trigger);
      expect([ours.value, ours.context.events]).toEqual([theirs.value, theirs.context.events]);
      expect(effects).toEqual([]);
    }
  },
);
