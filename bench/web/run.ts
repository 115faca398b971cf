// The web app promises a small first page, and a seek within one frame. Build first. SEEKS sets the sample size.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../../apps/replay-web/test/chromium.ts';
import { startServerProcess } from '../../apps/server/test/server-process.ts';
import { reportScript } from './script-size.ts';
import { reportSeeks } from './seeks.ts';

const data = await mkdtemp(join(tmpdir(), 'ninelives-bench-'));
const stops: (() => unknown)[] = [() => rm(data, { recursive: true, force: true })];
try {
  const server = await startServerProcess({ NINELIVES_DATA: data });
  stops.push(server.stop);
  const browser = await launchChromium();
  stops.push(() => browser.close());
  console.log(`Chromium ${browser.version()}, headless, on ${cpus().length} × ${cpus()[0]?.model}`);
  await reportScript(browser, server.url);
  await reportSeeks(browser, server.url);
} finally {
  for (const stop of stops.reverse()) await stop();
}
