// Thousands of tables, each with a move at a steady beat. When a match ends, its players start another.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from '../rig/figures.ts';
import { cpuOf, residentMegabytes } from '../rig/usage.ts';
import { serveJobs } from '../rig/workers.ts';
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
  /** The share of one core that the server used. */
  busy: number;
  /** The longest that the load's own process stood still, in milliseconds. */
  loadPause: number;
}

export interface SteadyMatch {
  readonly isOver: boolean;
  moveAnyone(): void;
  leave(): void;
}

type Seat = () => Promise<SteadyMatch>;

/** Gathers one table's players, and gives the function that seats them at a new match. */
export type Gathering = (url: string, report: (milliseconds: number) => void) => Promise<Seat>;

const SEATED_AT_ONCE = 10;

async function holdTables({ url, pid, tables, beatMs, minutes }: ManyTablesJob, gather: Gathering): Promise<Minute[]> {
  const latencies: number[] = [];
  async function newTable() {
    const seat = await gather(url, (ms) => latencies.push(ms));
    return { seat, match: await seat() };
  }
  const seated: { seat: Seat; match: SteadyMatch }[] = [];
  while (seated.length < tables) seated.push(...(await Promise.all(Array.from({ length: SEATED_AT_ONCE }, newTable))));

  const results: Minute[] = [];
  const playing = seated.splice(0).map(async (table, index) => {
    for (let beat = performance.now() + (beatMs * index) / tables; results.length < minutes; beat += beatMs) {
      await sleep(Math.max(0, beat - performance.now()));
      if (table.match.isOver) {
        table.match.leave();
        table.match = await table.seat();
      }
      table.match.moveAnyone();
    }
    return table.match;
  });

  const pauses = monitorEventLoopDelay();
  pauses.enable();
  while (results.length < minutes) {
    const cpuBefore = cpuOf(pid);
    pauses.reset();
    await sleep(60_000);
    const seen = latencies.splice(0);
    results.push({
      moves: seen.length / (SEATS - 1),
      p50: quantile(seen, 0.5),
      p99: quantile(seen, 0.99),
      megabytes: residentMegabytes(pid),
      busy: (cpuOf(pid) - cpuBefore) / 60e6,
      loadPause: pauses.max / 1e6,
    });
  }
  for (const match of await Promise.all(playing)) match.leave();
  return results;
}

export const serveManyTables = (gather: Gathering): void => serveJobs((job: ManyTablesJob) => holdTables(job, gather));
