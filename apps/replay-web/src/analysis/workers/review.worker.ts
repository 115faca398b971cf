import '../../app/without-eval.ts';
import { reviewOf } from '@ninelives/engine';
import type { Job } from './useWorker.ts';

addEventListener('message', ({ data: { log, seat, truth } }: MessageEvent<Job<number>>) => {
  for (const soFar of reviewOf(log, { seat, truth })) postMessage(soFar);
});
