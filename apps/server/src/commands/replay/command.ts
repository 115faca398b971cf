import { Command } from 'commander';
import { MOST_SEATS, wholeNumber } from '../arguments.ts';

export const replay = new Command('replay')
  .summary('tell the story of a log')
  .description('Tell the story of a log. An unsound log is told as far as it can be, and the exit code is 1.')
  .argument('<log>', 'a log or a case file; - reads standard input')
  .option('--at <seq>', 'stop after this event', wholeNumber(1, 50_000))
  .option('--seat <n>', 'tell only what this seat knew; seats count from 0', wholeNumber(0, MOST_SEATS - 1))
  .option('--json', "print the position at that step or, with --seat, that seat's view")
  .action(async (file: string, options) => (await import('./replay-file.ts')).replayFile(file, options));
