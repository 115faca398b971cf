import { checkLog, type PlayerRecord } from '@ninelives/client';
import type { Verification } from '@ninelives/engine';
import type { LogFile } from '@ninelives/events';

export interface CheckJob {
  log: LogFile;
  record: PlayerRecord | null;
}

/** Decides a match again without holding up the page. A worker that cannot load leaves the job to the page. */
export async function checkInWorker(job: CheckJob): Promise<Verification> {
  const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  const verification = await new Promise<Verification | null>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Verification>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
    worker.postMessage(job);
  });
  worker.terminate();
  return verification ?? checkLog(job.log, job.record);
}
