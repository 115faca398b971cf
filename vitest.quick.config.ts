import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Loading the engine again for each file would take longer than most of its tests.
const shared = { isolate: false, testTimeout: 60_000, hookTimeout: 60_000 };

/** The tests that need no build, browser, Postgres or NATS, less those that play many matches. */
export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          name: 'packages',
          include: ['packages/**/*.test.ts', 'apps/replay-web/src/**/*.test.{ts,tsx}', 'test/architecture.test.ts'],
          exclude: ['**/node_modules/**', '**/*.property.test.ts', '**/{tampering,review,worlds}.test.ts'],
          ...shared,
        },
      },
      {
        test: {
          name: 'server',
          include: ['apps/server/src/matches/{lobby,moves,playing}.test.ts'],
          env: { EMBEDDED_ONLY: 'true' },
          ...shared,
        },
      },
    ],
  },
});
