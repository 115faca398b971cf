import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The tests that need no build, browser or server of another kind, less those that play many matches. */
export default defineConfig({
  test: {
    include: [
      'packages/**/*.test.ts',
      'apps/replay-web/src/**/*.test.{ts,tsx}',
      'apps/server/src/matches/{lobby,moves,playing}.test.ts',
      'test/architecture.test.ts',
    ],
    exclude: ['**/node_modules/**', '**/*.property.test.ts', '**/{tampering,review,worlds}.test.ts'],
    env: { EMBEDDED_ONLY: 'true' },
    // Loading the engine again for each file would take longer than most of its tests.
    isolate: false,
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
