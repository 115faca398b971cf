import { randomStream, sealedBotMatch, seedFromText } from '@ninelives/engine';
import { type BotLevel, MAX_LOG_EVENTS, type MatchEvent, portableSigner, toJsonLines } from '@ninelives/events';
import type { Browser, Page } from 'playwright-core';
import { figure, printTable, quantile } from '../rig/figures.ts';
import { mainThreadClock } from './main-thread.ts';

const SEEKS = Number(process.env.SEEKS ?? 100);
const WARM_UP_SEEKS = Math.ceil(SEEKS / 10);
const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

/** Moves the timeline and waits out the next frame. Fails unless that frame has the table and the story at the step. */
const seek = (page: Page, seq: number) =>
  page.evaluate(async (to) => {
    const slider = document.querySelector('[type=range]');
    // React ignores a value that is set through the element's own property.
    Reflect.set(HTMLInputElement.prototype, 'value', to, slider);
    slider?.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const line = document.querySelector<HTMLAnchorElement>('[aria-current=step]');
    const told = line && Number(line.dataset.step) <= to && to <= Number(new URLSearchParams(line.search).get('at'));
    if (!told || !document.querySelector(`section[data-seq="${to}"]`))
      throw new Error(`Event ${to} came a frame late.`);
    await new Promise((resolve) => setTimeout(resolve));
  }, seq);

async function timeSeeks(page: Page, events: number): Promise<number[]> {
  const busyMs = await mainThreadClock(page);
  const random = randomStream(seedFromText('seeks'), 'seeks');
  const times: number[] = [];
  for (let count = 0; count < WARM_UP_SEEKS + SEEKS; count++) {
    const before = await busyMs();
    await seek(page, 1 + random.below(events));
    times.push((await busyMs()) - before);
  }
  return times.slice(WARM_UP_SEEKS);
}

interface Setting {
  viewport?: typeof DESKTOP;
  stride?: 'Actions' | 'Events';
}

async function measure(browser: Browser, url: string, log: MatchEvent[], setting: Setting = {}): Promise<string[]> {
  const { viewport = DESKTOP, stride = 'Actions' } = setting;
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  const buffer = Buffer.from(toJsonLines(log));
  await page.locator('[type=file]').setInputFiles({ name: 'match.jsonl', mimeType: 'text/plain', buffer });
  // The verdict, so that verifying is not counted as seeking.
  await page.locator('main [aria-haspopup=dialog]').first().waitFor();
  // A phone steps by actions unless told otherwise, and draws the story only in its sheet.
  if (viewport === PHONE) await page.getByRole('tab', { name: 'Story' }).click();
  else await page.getByRole('radio', { name: stride }).check();
  const times = await timeSeeks(page, log.length);
  await page.close();
  return [log.length, ...[0.5, 0.95, 1].map((share) => quantile(times, share))].map(figure);
}

/** The longest of ten five-seat Zombie matches. */
function longMatch(): MatchEvent[] {
  const signer = portableSigner(seedFromText('key'));
  const settings = { match: 'bench', edition: 'zombie', levels: Array<BotLevel>(5).fill('medium'), at: 0 } as const;
  const logs = Array.from({ length: 10 }, (_, n) =>
    sealedBotMatch({ ...settings, seed: seedFromText(`${n}`) }, signer),
  );
  return logs.reduce((longest, log) => (log.length > longest.length ? log : longest));
}

/** The match stretched to the most events that a file may hold. It no longer verifies, but it folds. */
function stretched(log: MatchEvent[]): MatchEvent[] {
  const filler: MatchEvent = { seq: 0, at: 0, type: 'returned', seat: 0, hash: '0'.repeat(64) };
  const fillers = Array<MatchEvent>(MAX_LOG_EVENTS - log.length).fill(filler);
  return [...log.slice(0, 8), ...fillers, ...log.slice(8)].map((event, index) => ({ ...event, seq: index + 1 }));
}

export async function reportSeeks(browser: Browser, url: string): Promise<void> {
  const log = longMatch();
  const title = `CPU ms of the page's main thread for each of ${SEEKS} random seeks (a frame at 60 Hz has 16.7 ms)`;
  printTable(
    title,
    ['replay', 'events', 'median', 'p95', 'max'],
    [
      ['all cards, desktop', ...(await measure(browser, `${url}/open`, log))],
      ['one seat, desktop', ...(await measure(browser, `${url}/open?seat=0`, log))],
      ['all cards, phone size', ...(await measure(browser, `${url}/open`, log, { viewport: PHONE }))],
      ['by events, over two pages of story', ...(await measure(browser, `${url}/open`, log, { stride: 'Events' }))],
      ['the longest file that opens', ...(await measure(browser, `${url}/open`, stretched(log)))],
    ],
  );
}
