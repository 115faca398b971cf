import { accuracyOf, type Decision, isFault } from './grading/grades.ts';
import type { HabitKind } from './grading/phrases.ts';
import { rounded } from './rollouts/estimates.ts';

/** How many of a player's latest matches are read for habits. */
export const HABIT_MATCHES = 20;

/** Enough to find the mistakes. It leaves more of the close calls unclear. */
export const HABIT_EFFORT = 0.3;

export interface GradedMatch {
  match: string;
  decisions: readonly Decision[];
}

/** A kind of fault, and what it has cost. */
export interface Habit {
  kind: HabitKind;
  count: number;
  /** In how many matches it came up. */
  matches: number;
  loss: number;
  /** Over all the matches that were read. */
  lossPerMatch: number;
  worst: { match: string; seq: number; loss: number };
}

export interface Habits {
  matches: number;
  decisions: number;
  accuracy: number | null;
  /** The dearest first. */
  habits: Habit[];
}

/** `graded` holds one player's matches, the latest first. */
export function habitsOf(graded: readonly GradedMatch[]): Habits {
  const latest = graded.slice(0, HABIT_MATCHES);
  const decisions = latest.flatMap(({ match, decisions: some }) => some.map((decision) => ({ match, ...decision })));
  const faults = decisions.filter(({ grade }) => isFault(grade)).sort((one, other) => other.loss - one.loss);

  const habits = faults.flatMap(({ habit: kind, match, seq, loss }, index): Habit[] => {
    if (!kind || faults.findIndex(({ habit }) => habit === kind) < index) return [];
    const alike = faults.filter(({ habit }) => habit === kind);
    const total = alike.reduce((sum, fault) => sum + fault.loss, 0);
    const counts = { count: alike.length, matches: new Set(alike.map((fault) => fault.match)).size };
    return [
      {
        kind,
        ...counts,
        loss: rounded(total),
        lossPerMatch: rounded(total / latest.length),
        worst: { match, seq, loss },
      },
    ];
  });
  habits.sort((one, other) => other.loss - one.loss);
  return { matches: latest.length, decisions: decisions.length, accuracy: accuracyOf(decisions), habits };
}
