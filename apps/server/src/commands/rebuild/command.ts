import { Command } from 'commander';
import { dataOption } from '../arguments.ts';

export const rebuild = new Command('rebuild')
  .summary('remake lists, deadlines and ratings from the events')
  .description('Remake lists, deadlines and ratings from the events. With DATABASE_URL the server may go on running.')
  .addOption(dataOption())
  .action(async (flags) => (await import('./run.ts')).run(flags));
