// Thousands of tables, each with a move at a steady beat. A table whose match ends is seated anew.
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from '../rig/figures.ts';
import { residentMegabytes } from '../rig/usage.ts';
import { serveJobs } from '../rig/workers.ts';
import { Match, signUpTable } from './match.ts';
import { SEATS } from './round.ts';

export interface ManyTablesJob {
  url: string;
  pid: number;
  tables: number;
  beatMs: number;
  minutes: number;
}

export interface Minute {
  moves: number;
  p50: number;
  p99: number;
  megabytes: number;
}

const SEATED_AT_ONCE = 10;

serveJobs(async ({ url, pid, tables, beatMs, minutes }: ManyTablesJob) => {
  const latencies: number[] = [];
  const seat = async () => new Match({ url, report: (ms) => latencies.push(ms) }).seat(await signUpTable(url));
  const matches: Match[] = [];
  while (matches.length < tables) matches.push(...(await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seat))));

  const results: Minute[] = [];
  async function keepPlaying(first: Match, index: number): Promise<void> {
    let match = first;
    for (let beat = performance.now() + (beatMs * index) / tables; results.length < minutes; beat += beatMs) {
      await sleep(Math.max(0, beat - performance.now()));
      if (match.isOver) {
        match.leave();
        match = await seat();
      }
      match.moveAnyone();
    }
    match.leave();
  }
  const playing = matches.splice(0).map(keepPlaying);

  while (results.length < minutes) {
    await sleep(60_000);
    const seen = latencies.splice(0);
    const megabytes = residentMegabytes(pid);
    results.push({ moves: seen.length / (SEATS - 1), p50: quantile(seen, 0.5), p99: quantile(seen, 0.99), megabytes });
  }
  await Promise.all(playing);
  return results;
});
