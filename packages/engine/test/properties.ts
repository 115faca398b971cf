import fc from 'fast-check';
import { it } from 'vitest';
import { READY_MADE } from '../src/editions/packs.ts';
import { randomFrom, TABLES } from './random-match.ts';
import { randomRules } from './random-rules.ts';

// `npm run test:long` sets both.
const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 9);

const RANDOM_RULESETS_PER_RUN = 12;

const NAMED_TABLES = [
  ...TABLES,
  { edition: 'party', packs: ['imploding'], seats: 10 },
  { edition: 'original-2025', packs: ['imploding'], seats: 2 },
  { ...READY_MADE['zombie-for-ten'], packs: ['imploding'], seats: 6 },
];

/** A test that calls `check({edition, packs, houseRules, seats, seed})` at the named tables and for random rulesets. */
export function forEveryTable(title, check) {
  // A seed has no simpler form to shrink to.
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  const run = () => {
    for (const [index, table] of NAMED_TABLES.entries()) {
      const settings = seeds.map((seed) => ({ ...table, seed }));
      fc.assert(fc.property(settings, check), { numRuns: RUNS, seed: SEED + index });
    }
    const anySettings = seeds.map((seed) => ({ ...randomRules(randomFrom(`rules:${seed}`)), seed }));
    fc.assert(fc.property(anySettings, check), { numRuns: RUNS * RANDOM_RULESETS_PER_RUN, seed: SEED });
  };
  it(title, run, RUNS * 300_000);
}
