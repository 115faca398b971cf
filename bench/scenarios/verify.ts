import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { unpackBuild } from '../../test/releases/kept-build.ts';
import type { Verified, VerifyJob } from '../load/verifier.ts';
import { figure, printTable, spread } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';
import type { Options } from './options.ts';

/** Each build has a process of its own, and they take turns. */
export async function verifyLogs(rig: Rig, { rounds }: Options): Promise<void> {
  const released = unpackBuild('0.1.0');
  const jobs = { today: {}, 'release 0.1.0': { engine: join(released, 'engine.mjs') } };
  const builds = [];
  for (const [name, job] of Object.entries(jobs)) {
    const verifier = await rig.worker<VerifyJob, Verified>('load/verifier.ts');
    const { events } = await verifier.run(job);
    builds.push({ name, events, verify: () => verifier.run(job), rates: [] as number[] });
  }
  rmSync(released, { recursive: true });

  for (let round = 0; round < rounds; round++) {
    for (const { verify, rates } of builds) rates.push((await verify()).rate);
  }
  printTable(
    'Reading and verifying logs',
    ['build', 'events a match', 'matches a second'],
    builds.map(({ name, events, rates }) => [name, figure(events), spread(rates)]),
  );
}
