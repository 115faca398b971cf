import { randomInt } from 'node:crypto';
import { Command } from 'commander';
import { wholeNumber } from '../../apps/server/src/commands/arguments.ts';
import { runChaos } from './chaos.ts';
import { FAULTS } from './faults.ts';

const PROBLEMS_SHOWN = 30;

const options = new Command('npm run chaos --')
  .description('Plays matches on real processes while breaking them, and checks that nothing was lost.')
  .option('--faults <count>', 'how many faults', wholeNumber(0, 10_000), Object.keys(FAULTS).length)
  .option('--tables <count>', 'matches in play at once', wholeNumber(1, 1000), 100)
  .option('--seed <text>', 'repeats the faults of an earlier run', String(randomInt(2 ** 31)))
  .option('--embedded', 'kill one node on the embedded database, instead')
  .parse()
  .opts();

const cleanUps = [];
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => Promise.allSettled(cleanUps.map((cleanUp) => cleanUp())).then(() => process.exit(130)));
}

const report = (line) => console.log(`${process.uptime().toFixed(0).padStart(5)} s  ${line}`);
report(`Seed ${options.seed}`);
const { problems, faults, figures } = await runChaos({ ...options, report, cleanUps });

console.table(faults);
console.table(figures);
for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.error(problem);
report(problems.length === 0 ? 'Every promise held.' : `${problems.length} problems.`);
process.exit(problems.length === 0 ? 0 : 1);
