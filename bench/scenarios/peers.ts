import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Round, RoundJob } from '../load/round.ts';
import { figure, median, printTable, spread } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';
import type { Options } from './options.ts';
import { chosenSystems, SYSTEMS, type SystemId } from './systems.ts';

const WARM_UP_ROUNDS = 2;

const COLUMNS: Record<keyof Round, string> = {
  rate: 'moves/s',
  p50: 'p50 ms',
  p99: 'p99 ms',
  node: 'Node µs a move',
  postgres: 'Postgres µs',
  nats: 'NATS µs',
  bytes: 'bytes a move',
  megabytes: 'Node MB',
};

const cpu = ({ node, postgres }: Round) => node + postgres;

const RATIOS: [what: string, ours: SystemId, theirs: SystemId, measure: (round: Round) => number][] = [
  ['moves a second', 'events', 'stored', ({ rate }) => rate],
  ['moves a second', 'events', 'memory', ({ rate }) => rate],
  ['p99', 'events', 'memory', ({ p99 }) => p99],
  ['moves a second', 'views', 'memory', ({ rate }) => rate],
  ['moves a second', 'events', 'release', ({ rate }) => rate],
  ['CPU a move, Node and Postgres', 'events', 'floor', cpu],
  ['CPU a move, Node and Postgres', 'events', 'colyseus', cpu],
  ['CPU a move, Node and Postgres', 'events', 'release', cpu],
  ['CPU a move, Node and Postgres', 'ten', 'events', cpu],
];

function report(results: ReadonlyMap<SystemId, Round[]>): void {
  const measures = Object.keys(COLUMNS) as (keyof Round)[];
  const rows = [...results].map(([id, rounds]) => [
    SYSTEMS[id].name,
    ...measures.map((measure) => spread(rounds.map((round) => round[measure]))),
  ]);
  printTable('Beside the peers', ['system', ...Object.values(COLUMNS)], rows);

  const ratios = RATIOS.flatMap(([what, ours, theirs, measure]) => {
    const [a, b] = [ours, theirs].map((id) => results.get(id)?.map(measure));
    return a && b ? [[what, SYSTEMS[ours].name, SYSTEMS[theirs].name, figure(median(a) / median(b))]] : [];
  });
  printTable('Ratios of the medians', ['measure', 'of', 'to', 'ratio'], ratios);
}

/** Every system stays up throughout and plays one round in turn, so that a slow spell of the machine hits them all. */
export async function comparePeers(rig: Rig, options: Options): Promise<void> {
  const { rounds } = options;
  if (!existsSync('bench/peers/node_modules'))
    execSync('npm ci --ignore-scripts --loglevel=error', { cwd: 'bench/peers' });

  const contenders = [];
  for (const [id, system] of chosenSystems(options)) {
    const { url, pid } = await rig.server(system);
    const load = await rig.worker<RoundJob, Round>(system.load);
    const pids = { server: pid, postgres: rig.postgresPid, nats: rig.natsPid };
    const job = { url, views: system.views, seats: system.seats, pids };
    contenders.push({ id, play: () => load.run(job), results: [] as Round[] });
  }

  for (let round = 1 - WARM_UP_ROUNDS; round <= rounds; round++) {
    console.error(round < 1 ? 'Warming up…' : `Round ${round} of ${rounds}…`);
    for (const { play, results } of contenders) results.push(await play());
  }
  report(new Map(contenders.map(({ id, results }) => [id, results.slice(WARM_UP_ROUNDS)])));
}
