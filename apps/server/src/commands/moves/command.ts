import { Command } from 'commander';

export const moves = new Command('moves')
  .summary('turn logs into one table of moves, as CSV')
  .description(
    'Print one row for each move of each log, with what the mover held and how they fared.\n' +
      'A log that is unsound or cannot be read is left out, and the exit code is then 1 or 2.',
  )
  .argument('<log...>', "a log, a case file, or a stream of a player's matches; - reads standard input")
  .option('--bom', 'start with a byte order mark, which Excel needs for names outside ASCII')
  .addHelpText('after', '\nExample:\n  ninelives moves logs/*.jsonl > moves.csv')
  .action(async (files: string[], options) => (await import('./run.ts')).run(files, options));
