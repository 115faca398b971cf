import { Command } from 'commander';
import { MOST_SEATS, wholeNumber } from '../arguments.ts';
import type { SimulateOptions } from './run.ts';

export const simulate = new Command('simulate')
  .description('play matches between bots, with no server, and report who wins')
  .option('--edition <edition>', 'original, original-2025, zombie, zombie-en or party', 'original')
  .option('--packs <list>', 'imploding, for party or original-2025')
  .option('--house-rules <file>', 'a JSON object of house rules; - reads standard input')
  .option('--seats <count>', 'the table size (default: one for each level, else 4)', wholeNumber(2, MOST_SEATS))
  .option('--matches <count>', 'how many matches to play', wholeNumber(1, 999_999), 100)
  .option('--seed <text>', 'the same text gives the same matches and the same logs', 'ninelives')
  .option('--levels <list>', 'easy, medium or hard: one for all seats, or one for each, with commas', 'medium')
  .option('--rotate', 'move every level on by one seat after each match', false)
  .option('--out <folder>', 'write one sealed .jsonl log for each match there')
  .option('--json', 'print the statistics as JSON', false)
  .addHelpText(
    'after',
    '\nExample:\n  ninelives simulate --edition zombie --levels hard,medium --rotate --matches 2000',
  )
  .action(async (options: SimulateOptions) => (await import('./run.ts')).run(options));
