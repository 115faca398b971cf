import { printable } from '@ninelives/events';
import { counted } from '../../words.ts';
import { keyInWords, percent, rulesInWords } from '../report.ts';
import { type Arena, letterOf, type Measured } from './arena.ts';
import type { Estimate } from './intervals.ts';
import type { Verdict } from './verdict.ts';

const points = (share: number) => `${share < 0 ? '' : '+'}${(share * 100).toFixed(1)}`;

const VERDICTS: Record<Verdict, (rival: string) => string> = {
  stronger: (rival) => `stronger than ${rival}`,
  weaker: (rival) => `weaker than ${rival}`,
  'not-told-apart': (rival) => `not told apart from ${rival} by these deals`,
  'rests-on-forfeits': () => 'no verdict, since the forfeits could decide it',
};

function describe(result: Measured, program: number, seats: number): string[] {
  const { command, matches, wins, forfeits, opponentForfeits, winRate, lead } = result;
  const interval = ({ low, high }: Estimate, show: (share: number) => string) => `(${show(low)} to ${show(high)})`;
  const rival = seats === 2 ? 'its opponent' : 'its opponents';
  return [
    `\n${letterOf(program)}: ${printable(command)}`,
    `  won ${wins} of ${matches}, ${percent(winRate.mean)} ${interval(winRate, percent)}: ${VERDICTS[winRate.verdict](rival)}`,
    ...(lead ? [`  ${points(lead.mean)} points on A ${interval(lead, points)}: ${VERDICTS[lead.verdict]('A')}`] : []),
    ...(forfeits > 0 ? [`  forfeited ${counted(forfeits, 'match', 'matches')}, counted as lost`] : []),
    ...(opponentForfeits > 0 ? [`  an opponent forfeited ${counted(opponentForfeits, 'match', 'matches')}`] : []),
  ];
}

export function arenaReport(arena: Arena, results: readonly Measured[], key: string | undefined): string {
  const { opponents, deals, seed } = arena;
  const seats = opponents.length + 1;
  const names = opponents.map((opponent) => (typeof opponent === 'string' ? opponent : `"${opponent.command}"`));
  return [
    `${counted(deals, 'deal')} of ${rulesInWords(arena)}, each played from every seat, seed "${printable(seed)}"`,
    `Against ${printable(names.join(', '))}. An even share is ${percent(1 / seats)}. In brackets are 95% intervals.`,
    ...results.flatMap((result, program) => describe(result, program, seats)),
    ...keyInWords(key),
  ].join('\n');
}
