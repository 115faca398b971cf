// Grading takes about a second a match and always gives the same figures, so this browser keeps what it has worked out.
import { type Decision, HABIT_MATCHES, REVIEW_VERSION } from '@ninelives/engine';
import { stored } from '../../storage/stored.ts';

export interface Graded {
  match: string;
  seat: number;
  decisions: Decision[];
}

type Kept = Graded & { version: number };

/** Enough for the pages of a few players. */
const MOST_KEPT = 4 * HABIT_MATCHES;

const isCurrent = (entry: Partial<Kept> | null) => entry?.version === REVIEW_VERSION && Array.isArray(entry.decisions);

const kept = stored<Kept[]>('graded', (found) => (Array.isArray(found) ? found.filter(isCurrent) : []));

export const recall = (match: string, seat: number): Graded | undefined =>
  kept.get().find((entry) => entry.match === match && entry.seat === seat);

export function remember({ match, seat, decisions }: Graded): void {
  // Habits need none of the wording, which is half the size.
  const brief = decisions.map((decision) => ({ ...decision, advice: null, reason: null }));
  kept.set([{ match, seat, decisions: brief, version: REVIEW_VERSION }, ...kept.get()].slice(0, MOST_KEPT));
}
