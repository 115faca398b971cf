// One round of the comparison, the same for every system: tables are seated untimed, then played flat out.
import { quantile } from '../rig/figures.ts';
import { bytesMoved, cpuOf, residentMegabytes } from '../rig/usage.ts';
import { serveJobs } from '../rig/workers.ts';

export const MATCHES = 50;
export const SEATS = 4;
export const MOVES_A_MATCH = 150;
/** A fast system plays several waves, so that its round is long enough for the kernel's counters. */
const SHORTEST_ROUND_MS = 3000;

export interface RoundJob {
  url: string;
  views?: boolean;
  seats?: number;
  pids: { server: number; postgres: number; nats: number };
}

export interface Table {
  /** Resolves with the number of moves that were accepted. */
  play(): Promise<number>;
  leave(): unknown;
}

/** Seats one table, which reports how long each move took to reach each other seat. */
export type Seating = (job: RoundJob, report: (milliseconds: number) => void) => Promise<Table>;

const readCounters = ({ pids }: RoundJob) => [cpuOf(pids.server), cpuOf(pids.postgres), cpuOf(pids.nats)];

async function playRound(job: RoundJob, seat: Seating) {
  const latencies: number[] = [];
  const total = { moves: 0, milliseconds: 0, bytes: 0, cpu: [0, 0, 0] };
  while (total.milliseconds < SHORTEST_ROUND_MS) {
    const tables = await Promise.all(Array.from({ length: MATCHES }, () => seat(job, (ms) => latencies.push(ms))));
    const before = { cpu: readCounters(job), bytes: bytesMoved(), time: performance.now() };
    for (const moves of await Promise.all(tables.map((table) => table.play()))) total.moves += moves;
    total.milliseconds += performance.now() - before.time;
    total.bytes += bytesMoved() - before.bytes;
    total.cpu = readCounters(job).map((now, index) => (total.cpu[index] ?? 0) + now - (before.cpu[index] ?? 0));
    await Promise.all(tables.map((table) => table.leave()));
  }
  const [node = 0, postgres = 0, nats = 0] = total.cpu.map((microseconds) => microseconds / total.moves);
  return {
    rate: (total.moves / total.milliseconds) * 1000,
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
    node,
    postgres,
    nats,
    bytes: total.bytes / total.moves,
    megabytes: residentMegabytes(job.pids.server),
  };
}

export type Round = Awaited<ReturnType<typeof playRound>>;

export const serveRounds = (seat: Seating): void => serveJobs((job: RoundJob) => playRound(job, seat));
