import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { call } from '../../apps/server/test/wire.ts';

/** Counts every script that is fetched until the network is quiet, lazy chunks and workers included. */
async function scriptOf(browser: Browser, url: string, ready: string) {
  const context = await browser.newContext();
  const bodies = new Map<string, Promise<Buffer>>();
  context.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) bodies.set(response.url(), response.body());
  });
  const page = await context.newPage();
  await page.goto(url);
  await page.locator(ready).first().waitFor();
  await page.waitForLoadState('networkidle');
  const scripts = await Promise.all(bodies.values());
  await context.close();
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  return { files: scripts.length, kB: Math.round(bytes / 100) / 10 };
}

export async function measureScript(browser: Browser, url: string) {
  const [example] = (await call(url, 'GET', '/api/examples')).body.matches;
  return {
    'the first page': await scriptOf(browser, url, 'h1'),
    'a replay, with its verifier and analysis': await scriptOf(browser, `${url}/matches/${example.id}`, '[type=range]'),
  };
}
