import '../../app/without-eval.ts';
import { kittenOdds } from '@ninelives/engine';
import type { Job } from './useWorker.ts';

addEventListener('message', ({ data: { log, seat, truth } }: MessageEvent<Job>) =>
  postMessage(kittenOdds(log, { seat, truth })),
);
