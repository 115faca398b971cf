import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { QUICK_START } from './apps/server/test/server-process.ts';

// Generous, because a limit is there to end a hang and not to measure speed.
const patience = { testTimeout: 360_000, hookTimeout: 240_000, expect: { poll: { timeout: 30_000 } } };
// A worker keeps its modules, its compiled database and its browser from one file to the next.
const shared = { isolate: false, execArgv: QUICK_START, ...patience };

const SERVICES = 'apps/server/test/services/global-setup.ts';
const SHARED_SITE = 'apps/replay-web/test/global-setup.ts';
/** These replace a module with `vi.mock`, so each needs a worker of its own. */
const MOCKING = 'apps/server/src/wiring/{cost-limits,full-disk}.test.ts';

export default defineConfig({
  test: {
    // Many tests wait on real clocks, so even two cores are better used by three workers than by the default one.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      { test: { name: 'units', include: ['{packages,apps/replay-web/src}/**/*.test.{ts,tsx}'], ...shared } },
      {
        test: {
          name: 'server',
          include: ['{apps/server,test}/**/*.test.ts'],
          exclude: ['**/node_modules/**', MOCKING],
          globalSetup: SERVICES,
          ...shared,
        },
      },
      { test: { name: 'mocking', include: [MOCKING], ...patience } },
      {
        test: {
          name: 'browser',
          include: ['apps/replay-web/test/*.test.ts'],
          globalSetup: [SERVICES, SHARED_SITE],
          ...shared,
        },
      },
    ],
  },
});
