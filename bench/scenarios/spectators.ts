import type { CrowdJob } from '../load/crowd.ts';
import type { Paced, PacedJob } from '../load/paced.ts';
import { figure, printTable, quantile } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';
import type { Options } from './options.ts';

const CROWD = 1000;
const PAUSE_MS = 40;

export async function addSpectators(rig: Rig, { rounds }: Options): Promise<void> {
  const { url } = await rig.server();
  const players = await rig.worker<PacedJob, Paced>('load/paced.ts');
  const crowd = await rig.worker<CrowdJob, number>('load/crowd.ts');

  async function playBefore(size: number): Promise<number[]> {
    const { id: match } = await players.run({ step: 'seat', url });
    await crowd.run({ url, match, size });
    const { latencies } = await players.run({ step: 'play', pauseMs: PAUSE_MS });
    const served = await crowd.run({ url, match, size: 0 });
    if (served !== size) throw new Error(`Only ${served} of ${size} spectators saw the end.`);
    return latencies;
  }

  await playBefore(CROWD);
  const samples = new Map<number, number[]>([0, CROWD].map((size) => [size, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [size, latencies] of samples) latencies.push(...(await playBefore(size)));
  }
  printTable(
    "Players' latency with spectators",
    ['spectators', 'samples', 'p50 ms', 'p99 ms'],
    [...samples].map(([size, all]) => [size, all.length, quantile(all, 0.5), quantile(all, 0.99)].map(figure)),
  );
}
