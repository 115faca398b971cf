// Thousands of tables, each with a move at a steady beat. When a match ends, its players start another.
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

interface Table {
  tokens: string[];
  match: Match;
}

const SEATED_AT_ONCE = 10;

serveJobs(async ({ url, pid, tables, beatMs, minutes }: ManyTablesJob) => {
  const latencies: number[] = [];
  const seat = (tokens: string[]) => new Match({ url, report: (ms) => latencies.push(ms) }).seat(tokens);
  async function newTable(): Promise<Table> {
    const tokens = await signUpTable(url);
    return { tokens, match: await seat(tokens) };
  }
  const seated: Table[] = [];
  while (seated.length < tables) seated.push(...(await Promise.all(Array.from({ length: SEATED_AT_ONCE }, newTable))));

  const results: Minute[] = [];
  async function keepPlaying({ tokens, match }: Table, index: number): Promise<void> {
    for (let beat = performance.now() + (beatMs * index) / tables; results.length < minutes; beat += beatMs) {
      await sleep(Math.max(0, beat - performance.now()));
      if (match.isOver) {
        match.leave();
        match = await seat(tokens);
      }
      match.moveAnyone();
    }
    match.leave();
  }
  const playing = seated.splice(0).map(keepPlaying);

  while (results.length < minutes) {
    await sleep(60_000);
    const seen = latencies.splice(0);
    const megabytes = residentMegabytes(pid);
    results.push({ moves: seen.length / (SEATS - 1), p50: quantile(seen, 0.5), p99: quantile(seen, 0.99), megabytes });
  }
  await Promise.all(playing);
  return results;
});
