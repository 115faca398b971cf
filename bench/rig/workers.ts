// Load runs in processes of its own, so that it shares neither a thread nor a warmed-up JIT with what it measures.
import { fork } from 'node:child_process';

export interface Worker<Job, Result> {
  run(job: Job): Promise<Result>;
  stop(): void;
}

export function startWorker<Job extends object, Result>(file: string): Worker<Job, Result> {
  const child = fork(file, { execArgv: [], env: { ...process.env, NODE_ENV: 'production' } });
  return {
    run: (job) =>
      new Promise((resolve, reject) => {
        child.removeAllListeners('exit').once('exit', (code) => reject(new Error(`${file} ended with ${code}`)));
        child.once('message', (result) => resolve(result as Result)).send(job);
      }),
    stop: () => child.removeAllListeners('exit').kill(),
  };
}

/** The other end, called once by a worker's file. */
export function serveJobs<Job, Result>(handle: (job: Job) => Promise<Result>): void {
  process.on('message', async (job) => process.send?.(await handle(job as Job)));
  process.on('disconnect', () => process.exit());
}
