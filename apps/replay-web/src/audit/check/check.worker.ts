import '../../app/without-eval.ts';
import { checkLog } from '@ninelives/client';
import type { CheckJob } from './check-in-worker.ts';

addEventListener('message', ({ data: { log, record } }: MessageEvent<CheckJob>) => postMessage(checkLog(log, record)));
