import type { ManyTablesJob, Minute } from '../load/many-tables.ts';
import { SEATS } from '../load/round.ts';
import { figure, printTable } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';
import type { Options } from './options.ts';
import { chosenSystems } from './systems.ts';

const COLUMNS: Record<keyof Minute, string> = {
  moves: 'moves',
  p50: 'p50 ms',
  p99: 'p99 ms',
  megabytes: 'Node MB',
  busy: 'Node, cores',
  loadPause: "the load's longest pause, ms",
};

/** One system after another, since each needs the whole machine. */
export async function holdManySockets(rig: Rig, options: Options): Promise<void> {
  const { minutes, sockets } = options;
  const tables = Math.ceil(sockets / SEATS);
  const measures = Object.keys(COLUMNS) as (keyof Minute)[];
  for (const [, system] of chosenSystems(options)) {
    if (!system.steadyLoad) continue;
    const { url, pid, stop } = await rig.server(system);
    const load = await rig.worker<ManyTablesJob, Minute[]>(system.steadyLoad);
    console.error(`Seating ${figure(tables)} tables, then playing for ${minutes} minutes…`);
    const results = await load.run({ url, pid, tables, beatMs: 2000, minutes });
    load.stop();
    await stop();
    printTable(
      `${figure(sockets)} sockets: ${system.name}`,
      ['minute', ...Object.values(COLUMNS)],
      results.map((minute, index) => [index + 1, ...measures.map((measure) => minute[measure])].map(figure)),
    );
  }
}
