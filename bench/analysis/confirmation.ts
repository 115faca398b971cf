// Checks the review's mistakes and blunders by playing both moves out to the end, with no evaluator, in fresh worlds.
import { type Decision, decisionsOf, rateOf } from '@ninelives/engine';
import { openingOf } from '../../packages/engine/src/analysis/grading/decisions.ts';
import { Retrospect } from '../../packages/engine/src/analysis/retrospect.ts';
import { type Estimate, estimateOf, meanOf } from '../../packages/engine/src/analysis/rollouts/estimates.ts';
import { percent, playersMatch, withInterval } from './matches.ts';
import { tableAt } from './tables.ts';

const MATCHES = 28;

/** The review's own worlds are numbered far below this. */
const FIRST_WORLD = 2 ** 24;
const BATCH = 100;
const MOST_WORLDS = 2000;

/** A run stops early only at this many margins from zero, so that looking after each batch flatters little. */
const BEYOND_DOUBT = 1.6;

function fullGap(match: Retrospect<number>, { seq, move, best }: Decision): Estimate {
  const position = match.positionBefore(seq);
  const openings = [best, move].map((one) => openingOf(one, match.before(seq), 0));
  const gaps: number[] = [];
  for (;;) {
    for (let world = 0; world < BATCH; world++) {
      const [better, made] = position.trial(FIRST_WORLD + gaps.length, openings, Number.POSITIVE_INFINITY);
      gaps.push((better?.[0] ?? 0) - (made?.[0] ?? 0));
    }
    const gap = estimateOf(gaps, 1);
    if (Math.abs(gap.value) > BEYOND_DOUBT * gap.margin || gaps.length >= MOST_WORLDS) return gap;
  }
}

/** Grades every decision of an easy bot in one match, and checks the serious faults. */
export function checkMatch(index: number) {
  const log = playersMatch(tableAt(index), `confirmation:${index}`, 'easy');
  const match = new Retrospect(log, 0);
  const decisions = [...decisionsOf(log, 0)];
  const serious = decisions.filter(({ grade }) => grade === 'mistake' || grade === 'blunder');
  return { decisions, checked: serious.map((decision) => ({ decision, full: fullGap(match, decision) })) };
}

/** One match of each game at each of its four smallest tables. */
export function confirmation(matches = Array.from({ length: MATCHES }, (_, index) => checkMatch(index))) {
  const all = matches.flatMap(({ decisions }) => decisions);
  const checked = matches.flatMap((match) => match.checked);
  const shareOf = (test: (gap: Estimate) => boolean) =>
    withInterval(rateOf(checked.filter(({ full }) => test(full)).length, checked.length));
  return Object.entries({
    decisions: all.length,
    unclear: all.filter(({ grade }) => grade === 'unclear').length,
    'mistakes and blunders': checked.length,
    'the better move wins more': shareOf(({ value }) => value > 0),
    'by more than the 95% margin': shareOf(({ value, margin }) => value > margin),
    'it wins less, by more than the margin': shareOf(({ value, margin }) => value < -margin),
    'mean loss in the review': percent(meanOf(checked.map(({ decision }) => decision.loss))),
    'mean loss in full rollouts': percent(meanOf(checked.map(({ full }) => full.value))),
  }).map(([figure, value]) => ({ figure, value }));
}
