import type { Verified } from '../load/verifier.ts';
import { figure, printTable, spread } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';
import type { Options } from './options.ts';

export async function verifyLogs(rig: Rig, { rounds }: Options): Promise<void> {
  const verifier = await rig.worker<object, Verified>('load/verifier.ts');
  const { events } = await verifier.run({});
  const rates: number[] = [];
  while (rates.length < rounds) rates.push((await verifier.run({})).rate);
  printTable('Reading and verifying logs', ['events a match', 'matches a second'], [[figure(events), spread(rates)]]);
}
