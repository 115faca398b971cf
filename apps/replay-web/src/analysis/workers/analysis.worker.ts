import '../../app/without-eval.ts';
import { decisionsOf, HABIT_EFFORT, kittenOdds, type Review, readLog, reviewOf } from '@ninelives/engine';
import { expose } from 'comlink';
import type { Job } from './useWorker.ts';

/** Each report is copied to the page and drawn there, so they come no faster than they can be read. */
const REPORT_MS = 200;

const analyst = {
  odds: ({ log, seat, truth }: Job) => kittenOdds(log, { seat, truth }),

  async review({ log, seat, truth }: Job, report: (soFar: Review) => unknown): Promise<void> {
    let reportedAt = Number.NEGATIVE_INFINITY;
    for (const soFar of reviewOf(log, { seat, truth })) {
      if (soFar.progress < 1 && performance.now() - reportedAt < REPORT_MS) continue;
      reportedAt = performance.now();
      await report(soFar);
    }
  },

  grades: (text: string, seat: number) => [
    ...decisionsOf(readLog(new TextEncoder().encode(text)).events, seat, HABIT_EFFORT),
  ],
};

export type Analyst = typeof analyst;
expose(analyst);
