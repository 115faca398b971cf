import { readdirSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../../apps/server/src/commands/arguments.ts';
import { readSettings } from '../../apps/server/src/platform/settings.ts';
import { type RunningNode, startNode } from '../../apps/server/src/wiring/start.ts';
import { figure, printTable } from '../rig/figures.ts';
import { choresOf } from './chores.ts';
import { playOriginals, storeCopy } from './copies.ts';
import { cpuMs, PROBE_HEAD, probeDuring } from './probe.ts';

const STAGES = 5;
const TABLES_AT_ONCE = 10;

const megabytesIn = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;

async function fill({ services }: RunningNode, matches: number): Promise<void> {
  const database = join(services.settings.dataFolder, 'postgres');
  const originals = await playOriginals(services);
  const rows: string[][] = [];
  let stored = 0;
  for (let stage = 1; stage <= STAGES; stage++) {
    const [storedBefore, cpuBefore] = [stored, cpuMs()];
    let peakLog = 0;
    async function table(): Promise<void> {
      while (stored < (matches * stage) / STAGES) {
        await storeCopy(services, originals[stored++ % originals.length] ?? []);
        peakLog = Math.max(peakLog, megabytesIn(join(database, 'pg_wal')));
      }
    }
    const waits = await probeDuring(services, () => Promise.all(Array.from({ length: TABLES_AT_ONCE }, table)));
    const sizes = [peakLog, megabytesIn(join(database, 'base/5')), process.memoryUsage.rss() / 1e6];
    rows.push([...[stored, ...sizes, (cpuMs() - cpuBefore) / (stored - storedBefore)].map(figure), ...waits]);
    console.error(rows.at(-1)?.join('  '));
  }
  const head = ['matches', 'log at most, MB', 'tables, MB', 'memory, MB', 'CPU a match, ms', ...PROBE_HEAD];
  printTable('The embedded database, written to flat out', head, rows);
}

async function measure({ matches }: { matches: number }): Promise<void> {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
  const folder = await mkdtemp(join(tmpdir(), 'ninelives-bench-'));
  const node = await startNode(readSettings({ PORT: '0', NINELIVES_DATA: folder, NINELIVES_RATE_LIMIT: 'off' }));
  try {
    await fill(node, matches);
    const rows: string[][] = [];
    for (const [name, chore] of Object.entries(await choresOf(node))) {
      rows.push([name, ...(await probeDuring(node.services, chore))]);
      console.error(rows.at(-1)?.join('  '));
    }
    printTable('Moves beside chores and reads', ['during', ...PROBE_HEAD], rows);
  } finally {
    await node.stop();
    await rm(folder, { recursive: true });
  }
}

await new Command('npx tsx bench/embedded/run.ts')
  .description('Fills an embedded database, and times moves meanwhile. 20,000 matches need 3 GB of temporary space.')
  .option('--matches <count>', 'how many to store', wholeNumber(STAGES * TABLES_AT_ONCE, 1_000_000), 20_000)
  .action(measure)
  .parseAsync();
