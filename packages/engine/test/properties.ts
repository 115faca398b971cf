import fc from 'fast-check';
import { it } from 'vitest';
import { TABLES } from './random-match.ts';

// `npm run test:long` sets both.
const RUNS_PER_TABLE = Number(process.env.PROPERTY_RUNS ?? 2);
const SEED = Number(process.env.PROPERTY_SEED ?? 9);

/** A test that calls `check({edition, seats, seed})` for some seeds at every edition and table size. */
export function forEveryTable(title, check) {
  // A seed has no simpler form to shrink to.
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  const run = () => {
    for (const [index, table] of TABLES.entries()) {
      const settings = seeds.map((seed) => ({ ...table, seed }));
      fc.assert(fc.property(settings, check), { numRuns: RUNS_PER_TABLE, seed: SEED + index });
    }
  };
  it(title, run, RUNS_PER_TABLE * 120_000);
}
