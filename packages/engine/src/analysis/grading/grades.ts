import type { Move } from '@ninelives/events';
import type { Estimate } from '../rollouts/estimates.ts';
import type { HabitKind, Phrase } from './phrases.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', 'unclear'] as const;
export type Grade = (typeof GRADES)[number];

/** From the mildest. */
export const FAULTY_GRADES = ['inaccuracy', 'mistake', 'blunder'] as const satisfies Grade[];
export type FaultyGrade = (typeof FAULTY_GRADES)[number];

export const isFault = (grade: Grade): boolean => FAULTY_GRADES.some((faulty) => faulty === grade);

/** A move that had an alternative, judged by what its seat knew. */
export interface Decision {
  /** The move's first event. */
  seq: number;
  move: Move;
  /** For a card that was played out of turn, a pass stands for keeping it. */
  best: Move;
  /** The chance of winning that was given up, from 0 to 1, and its 95% margin. */
  loss: number;
  margin: number;
  /** The chance of winning with the best move. */
  chance: number;
  grade: Grade;
  /** These three are null if the best move is the one that was made. */
  advice: Phrase | null;
  reason: Phrase | null;
  habit: HabitKind | null;
}

/** Below a slim chance the stake falls more slowly, and however little was left, a smaller loss is no mistake. */
const SLIM = 0.15;
const LEAST_MISTAKE = 0.02;
const HOPELESS = 0.001;

/** Five points are much to lose of ten, and little of fifty. A loss is graded as a share of this. */
export const stakeOf = (chance: number): number =>
  Math.min(Math.max(chance, Math.sqrt(chance * SLIM), LEAST_MISTAKE), 0.5);

/** The share of the stake from which a loss has each grade. */
export const THRESHOLDS = { good: 0.005, inaccuracy: 0.05, mistake: 0.12, blunder: 0.3 };

/**
 * `loss` is the gap to the best move, and `worst` the most that any move may be ahead. A fault has to stand out from
 * the noise, and a mistake has to be a fault even at the kind end of its margin.
 */
export function gradeOf(loss: Estimate, worst: number, chance: number): Grade {
  const stake = stakeOf(chance);
  const [likely, least] = [loss.value / stake, (loss.value - loss.margin) / stake];
  if (loss.value >= LEAST_MISTAKE && likely >= THRESHOLDS.mistake && least >= THRESHOLDS.inaccuracy)
    return likely >= THRESHOLDS.blunder ? 'blunder' : 'mistake';
  if (likely >= THRESHOLDS.inaccuracy) return least > 0 ? 'inaccuracy' : 'unclear';
  // When no rollout wins, a move that gives up looks no worse than one that fights on.
  if (worst / stake >= THRESHOLDS.mistake || chance < HOPELESS) return 'unclear';
  return likely >= THRESHOLDS.good ? 'good' : 'best';
}

/** The share of the clear decisions that were no fault, or null if none was clear. */
export function accuracyOf(decisions: readonly Decision[]): number | null {
  const clear = decisions.filter(({ grade }) => grade !== 'unclear');
  return clear.length > 0 ? clear.filter(({ grade }) => !isFault(grade)).length / clear.length : null;
}
