// The engine's properties with many more runs than `npm test` gives them, then a soak of random matches.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { Command } from 'commander';
import { buildSync } from 'esbuild';
import { wholeNumber } from '../apps/server/src/commands/arguments.ts';

const LARGEST = 2 ** 31 - 1;

const { runs, matches, seed } = new Command('npm run test:long --')
  .option('--runs <count>', 'matches for each property, edition and table size', wholeNumber(0, LARGEST), 50)
  .option('--matches <count>', 'random matches with the invariants on', wholeNumber(0, LARGEST), 10_000)
  .option('--seed <number>', 'repeats an earlier run', wholeNumber(0, LARGEST), randomInt(LARGEST))
  .parse()
  .opts<{ runs: number; matches: number; seed: number }>();

function node(args: string[], input?: string): void {
  const env = { ...process.env, PROPERTY_RUNS: `${runs}`, PROPERTY_SEED: `${seed}` };
  const { status } = spawnSync(process.execPath, args, { env, input, stdio: ['pipe', 'inherit', 'inherit'] });
  if (status === 0) return;
  console.error(`To repeat this run: npm run test:long -- --runs ${runs} --matches ${matches} --seed ${seed}`);
  process.exit(1);
}

console.log(`Seed ${seed}`);
if (runs > 0) node(['node_modules/vitest/vitest.mjs', 'run', '--project', 'packages', '.property.test.ts']);
if (matches > 0) {
  // Bundled, because the engine runs much slower through a loader.
  const entryPoints = ['packages/engine/test/soak.ts'];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, platform: 'node', format: 'esm', write: false });
  node(['--input-type=module', '-', `${matches}`, `${seed}`], outputFiles[0]?.text);
}
