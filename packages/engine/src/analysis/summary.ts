import { accuracyOf, type Decision, GRADES, type Grade, isFault } from './grading/grades.ts';
import type { Step } from './ledger.ts';
import { rounded } from './rollouts/estimates.ts';

export interface Summary {
  /** The share of the clear decisions that were no fault, or null if none was clear. */
  accuracy: number | null;
  grades: Record<Grade, number>;
  /** The dearest faults, the dearest first. */
  worst: Decision[];
  /** The seat's chance before the first step and after the last. The three headings add up to the difference. */
  start: number;
  end: number;
  luck: number;
  choice: number;
  rivals: number;
}

const WORST = 3;

export function summaryOf(decisions: readonly Decision[], steps: readonly Step[]): Summary {
  const counts = GRADES.map((grade) => [grade, decisions.filter((decision) => decision.grade === grade).length]);
  const faults = decisions.filter(({ grade }) => isFault(grade));
  const total = (heading: 'luck' | 'choice' | 'rivals') => rounded(steps.reduce((sum, step) => sum + step[heading], 0));
  return {
    accuracy: accuracyOf(decisions),
    grades: Object.fromEntries(counts) as Record<Grade, number>,
    worst: faults.sort((one, other) => other.loss - one.loss).slice(0, WORST),
    start: steps[0]?.before ?? 0,
    end: steps.at(-1)?.after ?? 0,
    luck: total('luck'),
    choice: total('choice'),
    rivals: total('rivals'),
  };
}
