import { expect, it } from 'vitest';
import { hasLocalNats } from '../../apps/server/test/services/nats.ts';
import { hasLocalPostgres } from '../../apps/server/test/services/postgres.ts';
import { describeNeeding, IS_CI } from '../../apps/server/test/suites.ts';
import { runChaos } from './chaos.ts';
import { FAULTS } from './faults.ts';

const TIMEOUT_MS = 900_000;
const ADVICE = 'needs programs that it can kill: `apt-get install postgresql nats-server`.';
const ONLY_IN_CI = 'takes minutes, so it runs only with CI=true, or by itself as `npm run chaos`.';

describeNeeding(
  IS_CI && hasLocalPostgres() && hasLocalNats(),
  IS_CI ? ADVICE : ONLY_IN_CI,
  'three nodes under every kind of fault',
  () => {
    it('lose nothing, repeat nothing and cost nobody a turn', { timeout: TIMEOUT_MS }, async () => {
      const kinds = Object.keys(FAULTS);

      const { problems, faults, figures } = await runChaos({ seed: 'short', faults: kinds.length, tables: 100 });

      expect(problems).toEqual([]);
      expect(Object.keys(faults).sort()).toEqual(kinds.sort());
      expect(figures.matches).toBeGreaterThanOrEqual(100);
      // The faults bit: clients had to repeat moves, deadlines were extended, and clocks still ran for the absent.
      expect(Math.min(figures.resentMoves, figures.extensions, figures.absentTimeouts)).toBeGreaterThan(0);
      expect(Math.min(figures.roomMatches, figures.pauses)).toBeGreaterThan(0);
    });
  },
);

describeNeeding(IS_CI, ONLY_IN_CI, 'the embedded set-up', () => {
  it('loses nothing when it is killed in mid-play', { timeout: TIMEOUT_MS }, async () => {
    const { problems, figures } = await runChaos({ seed: 'embedded', faults: 2, tables: 10, embedded: true });

    expect(problems).toEqual([]);
    expect(figures.acknowledgedMoves).toBeGreaterThan(0);
  });
});
