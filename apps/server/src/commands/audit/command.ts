import { Command } from 'commander';
import { dataOption, earlierKeysOption } from '../arguments.ts';

export const audit = new Command('audit')
  .summary('verify every stored match')
  .description(
    'Verify every stored match, and those in play as far as they go.\n' +
      'No two may share a seed, and each must still hold what the receipts of its disputes sign.\n' +
      'Exits with 0 if all are sound, 1 if one is unsound, and otherwise 2 if one needs a newer release.',
  )
  .addOption(dataOption())
  .addOption(earlierKeysOption())
  .action(async (flags) => (await import('./run.ts')).run(flags));
