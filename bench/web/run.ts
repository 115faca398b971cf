// The web app promises a small first page, a table that rests while it waits, and a seek within one frame.
// Build first. Arguments choose among the parts, and SEEKS sets the sample size.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../../apps/replay-web/test/chromium.ts';
import { startServerProcess } from '../../apps/server/test/server-process.ts';
import { reportScript } from './script-size.ts';
import { reportSeeks } from './seeks.ts';
import { reportWaiting } from './waiting.ts';

const PARTS = { script: reportScript, waiting: reportWaiting, seeks: reportSeeks };
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose among: ${Object.keys(PARTS).join(', ')}.`);

const data = await mkdtemp(join(tmpdir(), 'ninelives-bench-'));
const stops: (() => unknown)[] = [() => rm(data, { recursive: true, force: true })];
try {
  const server = await startServerProcess({ NINELIVES_DATA: data });
  stops.push(server.stop);
  const browser = await launchChromium();
  stops.push(() => browser.close());
  console.log(`Chromium ${browser.version()}, headless, on ${cpus().length} × ${cpus()[0]?.model}`);
  for (const [name, report] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name)) await report(browser, server.url);
  }
} finally {
  for (const stop of stops.reverse()) await stop();
}
