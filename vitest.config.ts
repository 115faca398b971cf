import { defineConfig } from 'vitest/config';

// Generous, because a limit is there to end a hang and not to measure speed.
const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'packages', include: ['packages/**/*.test.ts'], ...patience } },
      {
        test: {
          name: 'server',
          include: ['apps/server/**/*.test.ts', 'test/**/*.test.ts'],
          globalSetup: 'apps/server/test/services/global-setup.ts',
          ...patience,
        },
      },
      { test: { name: 'web', include: ['apps/replay-web/**/*.test.{ts,tsx}'], ...patience } },
    ],
  },
});
