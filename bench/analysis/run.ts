// npx tsx bench/analysis/run.ts [part...], with the parts of parts.ts. All but `train` run by default.
// The parts are bundled as the product is, since tsx makes the engine slower than it is when installed.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const folder = await mkdtemp(join(tmpdir(), 'ninelives-bench-'));
const outfile = join(folder, 'parts.mjs');
const entry = fileURLToPath(new URL('parts.ts', import.meta.url));
await build({ entryPoints: [entry], outfile, bundle: true, format: 'esm', platform: 'node' });
const { PARTS }: typeof import('./parts.ts') = await import(pathToFileURL(outfile).href);
await rm(folder, { recursive: true });

const asked = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()].filter((name) => name !== 'train');
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const name of asked) {
  console.log(`\n${name}`);
  console.table(PARTS.get(name)?.());
}
