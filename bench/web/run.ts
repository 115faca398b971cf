// The web app promises a small first page, and a seek within one frame. Build first. SEEKS sets the sample size.
import { cpus } from 'node:os';
import { launchChromium } from '../../apps/replay-web/test/chromium.ts';
import { startServerProcess } from '../../apps/server/test/server-process.ts';
import { createStorage } from '../../apps/server/test/storage.ts';
import { measureScript } from './script-size.ts';
import { measureSeeks } from './seeks.ts';

const storage = await createStorage();
const server = await startServerProcess(storage.env);
try {
  const browser = await launchChromium();
  try {
    console.log(`Chromium ${browser.version()}, headless, on ${cpus().length} × ${cpus()[0]?.model}\n`);
    console.log('Script that a first visit fetches, gzipped. The first page may take 200 kB.');
    console.table(await measureScript(browser, server.url));
    console.log(
      "\nCPU ms of the page's main thread from a seek to the end of its frame. A frame at 60 Hz has 16.7 ms.",
    );
    console.table(await measureSeeks(browser, server.url));
  } finally {
    await browser.close();
  }
} finally {
  await server.stop();
  await storage.remove();
}
