import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Generous, because a limit is there to end a hang and not to measure speed.
const patience = { testTimeout: 360_000, hookTimeout: 240_000, expect: { poll: { timeout: 30_000 } } };
const withServers = { globalSetup: 'apps/server/test/services/global-setup.ts', ...patience };

export default defineConfig({
  test: {
    // Many tests wait on real clocks, so even two cores are better used by two workers than by the default one.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { test: { name: 'packages', include: ['packages/**/*.test.ts'], ...patience } },
      { test: { name: 'server', include: ['apps/server/**/*.test.ts', 'test/**/*.test.ts'], ...withServers } },
      { test: { name: 'web', include: ['apps/replay-web/**/*.test.{ts,tsx}'], ...withServers } },
    ],
  },
});
