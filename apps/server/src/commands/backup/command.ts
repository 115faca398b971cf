import { Command } from 'commander';
import { dataOption } from '../arguments.ts';

export const backup = new Command('backup')
  .summary('save accounts, matches, disputes and keys to a file')
  .description(
    'Save accounts, matches, disputes and keys to a file that only you can read.\n' +
      'The server may go on running. To save one every day, set NINELIVES_BACKUP_FOLDER for it.',
  )
  .argument('<file>', 'gzipped if it ends in .gz; - writes to standard output')
  .addOption(dataOption())
  .option('--force', 'replace the file if it exists')
  .action(async (file: string, flags) => (await import('./run.ts')).run(file, flags));
