// A forfeit says that a program is broken, and not how well it plays. So no verdict may rest on forfeits.
import { type Estimate, leadOf, winRateOf } from './intervals.ts';

/** For each deal, the share of its matches that a program won. */
export interface Shares {
  won: readonly number[];
  /** Had it lost every match that a program forfeited. */
  atWorst: readonly number[];
  /** Had it won every such match. */
  atBest: readonly number[];
}

export type Verdict = 'stronger' | 'weaker' | 'not-told-apart' | 'rests-on-forfeits';
export type Judged = Estimate & { verdict: Verdict };

function judge(counted: Estimate, atWorst: Estimate, atBest: Estimate, even: number): Judged {
  if (atWorst.low > even) return { ...counted, verdict: 'stronger' };
  if (atBest.high < even) return { ...counted, verdict: 'weaker' };
  const couldBeTold = atWorst.high < even || atBest.low > even;
  return { ...counted, verdict: couldBeTold ? 'rests-on-forfeits' : 'not-told-apart' };
}

export const judgeWinRate = ({ won, atWorst, atBest }: Shares, seats: number): Judged =>
  judge(winRateOf(won), winRateOf(atWorst), winRateOf(atBest), 1 / seats);

export const judgeLead = (one: Shares, other: Shares): Judged =>
  judge(leadOf(one.won, other.won), leadOf(one.atWorst, other.atBest), leadOf(one.atBest, other.atWorst), 0);
