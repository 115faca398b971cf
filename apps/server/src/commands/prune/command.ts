import { Command } from 'commander';
import { dataOption, earlierKeysOption, wholeNumber } from '../arguments.ts';

export const prune = new Command('prune')
  .summary('delete old unrated matches that nobody disputes')
  .description(
    'Show which old matches can be deleted, and with --yes delete them. Rated, disputed and unsound matches stay,\n' +
      'as do those with notes and those of tournaments. With DATABASE_URL the server may go on running.',
  )
  .option('--older-than <days>', 'how long ago a match must have ended', wholeNumber(0, 36_500), 90)
  .option('--list', 'name every match, and not only the oldest')
  .option('--yes', 'delete them')
  .addOption(dataOption())
  .addOption(earlierKeysOption())
  .action(async (flags) => (await import('./run.ts')).run(flags));
