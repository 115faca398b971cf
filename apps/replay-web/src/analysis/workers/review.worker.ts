import '../../app/without-eval.ts';
import { reviewOf } from '@ninelives/engine';
import type { Job } from './useWorker.ts';

/** Each report is copied to the page and drawn there, so they come no faster than they can be read. */
const REPORT_MS = 200;

addEventListener('message', ({ data: { log, seat, truth } }: MessageEvent<Job>) => {
  let reportedAt = Number.NEGATIVE_INFINITY;
  for (const soFar of reviewOf(log, { seat, truth })) {
    if (soFar.progress < 1 && performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    postMessage(soFar);
  }
});
