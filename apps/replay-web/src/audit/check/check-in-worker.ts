import { checkLog, type PlayerRecord, type PlayerVerification } from '@ninelives/client';
import type { LogFile } from '@ninelives/events';

export interface CheckJob {
  log: LogFile;
  record: PlayerRecord | null;
}

/** Decides a match again without holding up the page. A worker that cannot load leaves the job to the page. */
export async function checkInWorker(job: CheckJob): Promise<PlayerVerification> {
  const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  const verification = await new Promise<PlayerVerification | null>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<PlayerVerification>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
    worker.postMessage(job);
  });
  worker.terminate();
  return verification ?? checkLog(job.log, job.record);
}
