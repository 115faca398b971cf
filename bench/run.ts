import { cpus, totalmem } from 'node:os';
import { Argument, Command, Option } from 'commander';
import { wholeNumber } from '../apps/server/src/commands/arguments.ts';
import { withRig } from './rig/rig.ts';
import { growHistory } from './scenarios/history.ts';
import type { Options } from './scenarios/options.ts';
import { comparePeers } from './scenarios/peers.ts';
import { holdManySockets } from './scenarios/sockets.ts';
import { addSpectators } from './scenarios/spectators.ts';
import { SYSTEM_IDS } from './scenarios/systems.ts';
import { verifyLogs } from './scenarios/verify.ts';

const SCENARIOS = {
  peers: comparePeers,
  sockets: holdManySockets,
  spectators: addSpectators,
  history: growHistory,
  verify: verifyLogs,
};

await new Command('npm run bench --')
  .description('Measures Nine Lives on this machine. It needs Linux, Postgres and NATS.')
  .addArgument(new Argument('[scenarios...]').choices(Object.keys(SCENARIOS)).default(['peers']))
  .addOption(new Option('--systems <ids...>', 'for peers and sockets: which to run').choices(SYSTEM_IDS))
  .option('--rounds <count>', 'rounds after the warm-up', wholeNumber(1, 100), 5)
  .option('--minutes <count>', 'for sockets: how long to play', wholeNumber(1, 600), 10)
  .option('--sockets <count>', 'for sockets: how many to hold', wholeNumber(40, 28_000), 10_000)
  .action(async (scenarios: (keyof typeof SCENARIOS)[], options: Options) => {
    console.log(
      `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
    );
    for (const scenario of scenarios) await withRig((rig) => SCENARIOS[scenario](rig, options));
  })
  .parseAsync();
