import { randomStream, seedFromText } from '@ninelives/engine';
import { type MatchEvent, toJsonLines } from '@ninelives/events';
import type { Browser, Page } from 'playwright-core';
import { randomLog } from '../../apps/replay-web/test/logs.ts';
import { visit } from '../../apps/replay-web/test/visitor.ts';

const WARM_UP_SEEKS = 10;
const SEEKS = Number(process.env.SEEKS ?? 100);
const FIVE_SEATS = { edition: 'zombie', names: ['Ana', 'Bo', 'Cy', 'Di', 'Ed'] };

/** Moves the timeline, and waits for the frame that shows it. Fails unless that very frame has the table and the story there. */
const seek = (page: Page, seq: number) =>
  page.evaluate(async (to) => {
    const slider = document.querySelector('[type=range]');
    // React ignores a value that is set through the element's own property.
    Reflect.set(HTMLInputElement.prototype, 'value', to, slider);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const line = document.querySelector('[aria-current=step]');
    const told = Number(line.dataset.step) <= to && to <= Number(new URL(line.href).searchParams.get('at'));
    if (!told || !document.querySelector(`section[data-seq="${to}"]`))
      throw new Error(`Event ${to} came a frame late.`);
    await scheduler.postTask(Object, { priority: 'user-blocking' });
  }, seq);

async function timeSeeks(page: Page, events: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyMs(): Promise<number> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  }

  const random = randomStream(seedFromText('seeks'), 'seeks');
  const times = [];
  for (let count = 0; count < WARM_UP_SEEKS + SEEKS; count++) {
    const before = await busyMs();
    await seek(page, 1 + random.below(events));
    times.push((await busyMs()) - before);
  }
  const sorted = times.slice(WARM_UP_SEEKS).sort((one, other) => one - other);
  const at = (share: number) => Number(sorted[Math.ceil(share * SEEKS) - 1].toFixed(1));
  return { events, median: at(0.5), p95: at(0.95), max: at(1) };
}

async function measure(browser: Browser, url: string, log: MatchEvent[], size = 'desktop') {
  const page = await visit(browser, url, { size, motion: true });
  const buffer = Buffer.from(toJsonLines(log));
  await page.locator('[type=file]').setInputFiles({ name: 'match.jsonl', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: /^Sound/ }).waitFor();
  const times = await timeSeeks(page, log.length);
  await page.context().close();
  return times;
}

/** Seeks to random events, with motion on, in the longest of 50 five-seat Zombie matches and in the longest file that opens. */
export async function measureSeeks(browser: Browser, url: string) {
  const logs = Array.from({ length: 50 }, (_, match) => randomLog({ ...FIVE_SEATS, seed: `bench ${match}` }));
  const long = logs.reduce((longest, log) => (log.length > longest.length ? log : longest));
  return {
    'all cards, desktop': await measure(browser, `${url}/open`, long),
    'one seat, desktop': await measure(browser, `${url}/open?seat=0`, long),
    'all cards, phone size': await measure(browser, `${url}/open`, long, 'phone'),
    'a huge file': await measure(browser, `${url}/open`, randomLog({ ...FIVE_SEATS, padTo: 49_500 })),
  };
}
