import { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import type { AnalyseOptions } from './run.ts';

export const analyse = new Command('analyse')
  .summary('review a match: odds, chances of winning and turning points')
  .description('Review a match from one seat, using only what that seat knew. An unsound log gives exit code 1.')
  .argument('<log>', 'a log or a case file; - reads standard input')
  .option('--seat <n>', 'the seat to review, counted from 0 (default: the first that is no bot)', wholeNumber(0, 4))
  .option('--truth', 'use the cards as they really lay, which is hindsight', false)
  .option('--effort <percent>', 'rollouts to spend; four times as many halve the margins', wholeNumber(1, 10_000), 100)
  .option('--json', 'print the review, with the odds after every event, as JSON', false)
  .action(async (file: string, options: AnalyseOptions) => (await import('./run.ts')).run(file, options));
