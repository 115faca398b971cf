import { Command, Option } from 'commander';
import { MOST_SEATS, wholeNumber } from '../arguments.ts';
import type { AnalyseOptions } from './run.ts';

export const analyse = new Command('analyse')
  .summary("grade a seat's decisions in a match, or find a player's habits in many")
  .description(
    "Review a match from one seat, using only what that seat knew. With several logs, say which kinds of mistake recur in one player's latest 20 matches. An unsound log gives exit code 1.",
  )
  .argument('<log...>', 'logs or case files; - reads standard input')
  .option(
    '--seat <n>',
    'the seat to review, counted from 0 (default: the first that is no bot)',
    wholeNumber(0, MOST_SEATS - 1),
  )
  .addOption(
    new Option(
      '--player <name>',
      'the player to review, by name or id (default for several logs: whoever is in most)',
    ).conflicts('seat'),
  )
  .addOption(
    new Option('--spectator', 'give the chances alone, from what a spectator saw').conflicts(['seat', 'player']),
  )
  .option('--truth', 'work out the chances from the cards as they really lay, which is hindsight', false)
  .option('--effort <percent>', 'rollouts to spend; four times as many halve the margins', wholeNumber(1, 10_000), 100)
  .option('--json', 'print the review, with the odds after every event, as JSON', false)
  .action(async (files: string[], options: AnalyseOptions) => (await import('./run.ts')).run(files, options));
