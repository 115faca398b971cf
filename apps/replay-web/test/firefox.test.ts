// Playwright cannot drive a stock Firefox, so this one journey uses Puppeteer over WebDriver BiDi.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { describeNeeding } from '../../server/test/suites.ts';
import { useSite } from './site.ts';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)));
const executablePath = process.env.NINELIVES_FIREFOX ?? onPath.find((path) => existsSync(path));
const ADVICE = 'needs Firefox: `apt-get install firefox-esr`, or set NINELIVES_FIREFOX to its path.';
const PATIENCE_MS = 90_000;
const JOURNEY_MS = 400_000;

const MAIN = '[data-actions] :is([data-look="main"], [data-look="nope"])[aria-disabled="false"]';

describeNeeding(executablePath, ADVICE, 'in Firefox, on a phone’s screen', () => {
  const site = useSite();

  it(
    'a newcomer takes the lesson, starts a real match, reloads it and opens its rules',
    async () => {
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        timeout: PATIENCE_MS,
        extraPrefsFirefox: { 'intl.accept_languages': 'en-US', 'ui.prefersReducedMotion': 1 },
      });
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.setDefaultTimeout(PATIENCE_MS);
      await page.setViewport({ width: 390, height: 844 });
      const press = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
      const coached = (words) => page.waitForSelector(`[data-coach] ::-p-text(${words})`);
      const hand = () => page.$$eval('[data-hand] [data-card]', (cards) => cards.map(({ dataset }) => dataset.card));

      await page.goto(site.url);
      await press('a[href="/learn"]');
      for (const lesson of ['draw a card', 'Press Nope', 'Tap Tacocat', 'stole', 'Press Defuse', 'very top']) {
        await coached(lesson);
        if (lesson === 'Tap Tacocat')
          for (const card of ['defuse', 'tacocat', 'tacocat']) await press(`[data-held="${card}"]`);
        await press(MAIN);
      }
      await page.waitForSelector('h2::-p-text(You win!)');
      await press('a::-p-text(Play for real)');

      await (await page.waitForSelector('main form input')).type('Ada');
      await page.keyboard.press('Enter');
      await page.waitForSelector('[data-held]');
      expect(await hand()).toHaveLength(8);
      const address = page.url();
      await page.reload();
      await page.waitForSelector('[data-held]');
      expect(page.url()).toBe(address);
      const spill = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const list = document.querySelector('[data-hand]');
        return [scrollWidth - innerWidth, scrollHeight - innerHeight, list.scrollHeight - list.clientHeight];
      });
      expect(spill).toEqual([0, 0, 0]);
      const folder = process.env.NINELIVES_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, 'table-firefox.png') });

      await press('[data-tools] button::-p-text(Rules)');
      await page.waitForSelector('dialog ::-p-text(Be the last player alive)');
      expect(errors).toEqual([]);
    },
    JOURNEY_MS,
  );
});
