import { Command, InvalidArgumentError, Option } from 'commander';
import { MOST_SEATS, wholeNumber } from '../arguments.ts';
import type { SimulateOptions } from './run.ts';

/** A parser for a flag that takes a command, and may be repeated. */
function commands(text: string, earlier: string[] = []): string[] {
  if (!text.trim()) throw new InvalidArgumentError('Give a command, such as "python3 bot.py".');
  if (earlier.length === MOST_SEATS) throw new InvalidArgumentError(`Give at most ${MOST_SEATS} commands.`);
  return [...earlier, text];
}

export const simulate = new Command('simulate')
  .description('play matches between bots, with no server, and report who wins')
  .option('--edition <edition>', 'original, original-2025, zombie, zombie-en or party', 'original')
  .option('--packs <list>', 'imploding, for party or original-2025')
  .option('--house-rules <file>', 'a JSON object of house rules; - reads standard input')
  .option(
    '--seats <count>',
    'the table size (default: one for each level, else 4, or 2 with --program)',
    wholeNumber(2, MOST_SEATS),
  )
  .option('--matches <count>', 'how many matches to play', wholeNumber(1, 999_999), 100)
  .option('--seed <text>', 'the same text gives the same matches and the same logs', 'ninelives')
  .option('--levels <list>', 'easy, medium or hard: one for all seats, or one for each, with commas', 'medium')
  .option('--rotate', 'move every level on by one seat after each match', false)
  .option('--program <command>', 'measure your own bot in every seat of each deal; repeat it to compare', commands)
  .addOption(
    new Option('--against <command>', 'a program for the other seats, in place of --levels; may be repeated')
      .argParser(commands)
      .conflicts('levels'),
  )
  .option('--move-ms <time>', 'how long a program may think before it forfeits', wholeNumber(1, 3_600_000), 5000)
  .option('--out <folder>', 'write one sealed .jsonl log for each match there')
  .option('--json', 'print the statistics as JSON', false)
  .addHelpText(
    'after',
    '\nExamples:\n  ninelives simulate --edition zombie --levels hard,medium --rotate --matches 2000\n' +
      '  ninelives simulate --program "python3 examples/bot.py" --levels hard --matches 1000',
  )
  .action(async (options: SimulateOptions) => (await import('./run.ts')).run(options));
