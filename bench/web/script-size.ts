import { matchPageSchema } from '@ninelives/events';
import type { Browser } from 'playwright-core';
import { printTable } from '../rig/figures.ts';

/** Counts the bytes on the wire of every script that is fetched until the network is quiet, lazy chunks and workers included. */
async function scriptOf(browser: Browser, url: string, ready: string): Promise<string[]> {
  const context = await browser.newContext();
  const sizes = new Map<string, Promise<{ responseBodySize: number }>>();
  context.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) sizes.set(response.url(), response.request().sizes());
  });
  const page = await context.newPage();
  await page.goto(url);
  await page.locator(ready).first().waitFor();
  await page.waitForLoadState('networkidle');
  const scripts = await Promise.all(sizes.values());
  await context.close();
  const bytes = scripts.reduce((sum, script) => sum + script.responseBodySize, 0);
  return [String(scripts.length), (bytes / 1000).toFixed(1)];
}

export async function reportScript(browser: Browser, url: string): Promise<void> {
  const { matches } = matchPageSchema.parse(await (await fetch(`${url}/api/examples`)).json());
  const replay = `${url}/matches/${matches[0]?.id}`;
  printTable(
    'Script of a first visit, as it travels (the first page may take 200 kB)',
    ['page', 'files', 'kB'],
    [
      ['the first page', ...(await scriptOf(browser, url, 'h1'))],
      ['a replay, with its verifier and chart', ...(await scriptOf(browser, replay, '[type=range]'))],
    ],
  );
}
