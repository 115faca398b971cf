// One match at a time, at a steady pace: `seat` gives its id, and `play` the latencies of its moves.
import { setTimeout as sleep } from 'node:timers/promises';
import { serveJobs } from '../rig/workers.ts';
import { Match, signUpTable } from './match.ts';

export type PacedJob = { step: 'seat'; url: string } | { step: 'play'; pauseMs: number };
export interface Paced {
  id: string;
  latencies: number[];
}

let latencies: number[] = [];
let match: Match | undefined;

serveJobs(async (job: PacedJob): Promise<Paced> => {
  if (job.step === 'seat') {
    latencies = [];
    match = await new Match({ url: job.url, report: (ms) => latencies.push(ms) }).seat(await signUpTable(job.url));
  } else if (match) {
    while (!match.isOver) {
      match.moveAnyone();
      await sleep(job.pauseMs);
    }
    match.leave();
  }
  return { id: match?.id ?? '', latencies };
});
