import { fold, redact, sealedBotMatch, seedFromText } from '@ninelives/engine';
import { portableSigner } from '@ninelives/events';
import { expect, it } from 'vitest';
import { describeInBrowser, screenshots, useSharedSite } from './browser.ts';
import { region } from './finding.ts';
import { touchedBy } from './fit.ts';
import { drawingOf, readTable, showLog, timeline } from './viewer.ts';

const rules = { edition: 'party', packs: ['imploding'] };
const table = { match: 'ten', levels: Array(10).fill('easy'), at: 0, seed: seedFromText('ten seats') };
const log = sealedBotMatch({ ...rules, ...table }, portableSigner(seedFromText('key')));
const { seats } = fold(log);

describeInBrowser('a Party match of ten seats', (open) => {
  const site = useSharedSite();
  const replay = async () => showLog(await open(`${site.url}/open`), log);

  it('is replayed from each seat as that seat knew it', async () => {
    const page = await replay();
    const stops = [0.2, 0.6, 1].map((share) => Math.round(share * log.length));

    for (const [seat, { name }] of seats.entries()) {
      await page.getByRole('radio', { name, exact: true }).check();
      for (const seq of stops) {
        await timeline(page).fill(String(seq));
        const known = fold(log.slice(0, seq).map((event) => redact(event, seat)));
        expect(await readTable(page), `${name} at ${seq}`).toEqual(drawingOf(known));
      }
    }
  });

  it('shows every card of the pile on a phone, and covers no seat with them', async () => {
    const page = await replay();
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await page.getByRole('tab', { name: 'More' }).waitFor();
      await expect
        .poll(() => touchedBy(page, 'ol > [aria-posinset]', '[data-seat]'), { message: `${width}` })
        .toEqual([]);
    }
  });

  it('is analysed, with a colour for each seat in either theme', { timeout: 600_000 }, async () => {
    const page = await replay();
    await page.getByRole('tab', { name: 'Analysis' }).click();
    await region(page, 'Summary').getByRole('img', { name: 'to' }).waitFor({ timeout: 600_000 });

    expect(await region(page, 'Summary').textContent()).toMatch(/Accuracy\d+%/);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      const strokes = await page
        .locator('polyline[data-seat]')
        .evaluateAll((all) => all.map((line) => getComputedStyle(line).stroke));
      expect(new Set(strokes).size).toBe(10);
    }
    await screenshots(page, 'review-ten');
  });
});
