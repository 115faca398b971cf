import type { ManyTablesJob, Minute } from '../load/many-tables.ts';
import { figure, printTable } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';
import type { Options } from './options.ts';

export async function holdManySockets(rig: Rig, { minutes }: Options): Promise<void> {
  const { url, pid } = await rig.server();
  const load = await rig.worker<ManyTablesJob, Minute[]>('load/many-tables.ts');
  console.error(`Seating 2,500 tables, then playing for ${minutes} minutes…`);
  const results = await load.run({ url, pid, tables: 2500, beatMs: 2000, minutes });
  printTable(
    '10,000 sockets in 2,500 matches',
    ['minute', 'moves', 'p50 ms', 'p99 ms', 'Node MB'],
    results.map(({ moves, p50, p99, megabytes }, index) => [index + 1, moves, p50, p99, megabytes].map(figure)),
  );
}
