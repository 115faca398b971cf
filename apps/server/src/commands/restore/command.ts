import { Command } from 'commander';
import { dataOption } from '../arguments.ts';

export const restore = new Command('restore')
  .summary('fill an empty database from a backup')
  .description('Fill an empty database from a backup, all of it or none. Set DATABASE_URL to move onto Postgres.')
  .argument('<file>', 'from `ninelives backup`, gzipped or not; - reads standard input')
  .addOption(dataOption())
  .action(async (file: string, flags) => (await import('./run.ts')).run(file, flags));
