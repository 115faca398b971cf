import { Command } from 'commander';
import { publicKey } from '../arguments.ts';

export const verify = new Command('verify')
  .summary('check that logs are sound')
  .description(
    'Check the commitment, the chain and the seal of each log, and deal and decide its match again.\n' +
      'Logs that one key sealed must not be two histories of one match, or share a seed.\n' +
      'Exits with 0 if all are sound, 1 if one is unsound, and otherwise 2 if one cannot be read.',
  )
  .argument('<log...>', 'a log or a case file; - reads standard input')
  .option('--key <hex>', "the server's key, which must have sealed each log", publicKey)
  .option(
    '--receipt <file>',
    'a receipt that the log of its match must still hold; may be repeated',
    (file: string, earlier: string[] = []) => [...earlier, file],
  )
  .option('--json', 'print {file, sound, seq, reason} for each log, one a line')
  .action(async (files: string[], options) => (await import('./verify-files.ts')).verifyFiles(files, options));
