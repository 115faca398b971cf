import { Command } from 'commander';
import type { Flags } from '../../platform/settings.ts';
import { dataOption, wholeNumber } from '../arguments.ts';

export const serve = new Command('serve')
  .description('run the server and its web app')
  .option('--port <number>', 'the port to listen on (default: PORT, or 3000)', wholeNumber(0, 65_535))
  .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
  .option('--lan', 'listen on the local network too, and print a QR code for phones')
  .addOption(dataOption())
  .action(async (flags: Flags) => (await import('./run.ts')).run(flags));
