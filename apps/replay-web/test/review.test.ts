import { expect, it } from 'vitest';
import { thrownMatch } from '../../../packages/engine/test/coached-match.ts';
import { describeInBrowser, expectAccessible, screenshots, speak, useSharedSite } from './browser.ts';
import { button, region } from './finding.ts';
import { expectSeq, isInSight, showLog, smallPrintOn, timeline } from './viewer.ts';

/** A whole review is a few seconds of work on a quiet machine. */
const PATIENCE = { timeout: 300_000 };

// Ana is well ahead, and explodes with a Zombie Kitten in hand.
const { log, blunder } = thrownMatch();
const firstTurn = log.find(({ type }) => type === 'asked').seq;
const ADVICE = 'Staying alive was better. Zombie Kitten was in the hand, and saves a life.';

describeInBrowser('the review of a match', (open) => {
  const site = useSharedSite();
  const panelOf = (page) => page.getByRole('tabpanel', { name: 'Analysis' });
  const lessonOn = (page) => page.locator('section[data-seq] [data-lesson]');
  const finished = (page) =>
    panelOf(page)
      .getByRole('progressbar')
      .waitFor({ state: 'detached', ...PATIENCE });

  async function review(search = '', options = {}) {
    const page = await showLog(await open(`${site.lanUrl}/open${search}`, options), log);
    await page.getByRole('tab', { name: 'Analysis' }).click();
    await panelOf(page).getByRole('heading', { name: 'Chance of winning' }).waitFor();
    return page;
  }

  it(
    'sums a seat up, names its blunder, and shows it in the story, on the timeline and on the table',
    PATIENCE,
    async () => {
      const page = await review();
      await finished(page);

      const summary = region(page, 'Summary');
      expect(await summary.getByRole('heading').allTextContents()).toEqual([
        'Accuracy',
        'Luck',
        'Own choices',
        'Rivals',
      ]);
      const [, luck, choice, rivals] = (await summary.locator('h2 + p').allTextContents()).map((text) =>
        Number.parseInt(text, 10),
      );
      const [start, end] = (await summary.locator('b').allTextContents()).map((text) => Number.parseInt(text, 10));
      expect([luck + choice + rivals, end]).toEqual([-start, 0]);
      expect(choice).toBeLessThan(-30);
      const worst = region(page, 'Worst mistakes').getByRole('button').first();
      expect(await worst.textContent()).toMatch(/^Blunder -\d+Ana /);
      expect(await worst.textContent()).toContain(ADVICE);
      expect(await smallPrintOn(page)).toEqual([]);
      await expectAccessible(page);
      await screenshots(page, 'review');

      await worst.click();
      await expectSeq(page, blunder - 1);
      expect(await lessonOn(page).textContent()).toContain(ADVICE);
      expect(await page.locator('[data-suggested]').first().innerHTML()).toContain('zombie-kitten');
      await screenshots(page, 'review-lesson');

      await page.getByRole('tab', { name: 'Story' }).click();
      await page.locator(`a[data-step="${blunder}"]`).getByText('Blunder').waitFor();
      await page.keyboard.press('Home');
      await page.locator('[data-kind=blunder]').last().click();
      await expectSeq(page, blunder - 1);
      await speak(page, 'fa');
      await lessonOn(page).getByText('زنده ماندن بهتر بود.').waitFor();
      await speak(page, 'pt-BR');
      await lessonOn(page).getByText('Era melhor se salvar.').waitFor();
    },
  );

  it('gives the odds by what the seat knew, or with hindsight', async () => {
    const page = await review(`?at=${firstTurn}`);
    const odds = () => panelOf(page).locator('output').textContent();

    await expect.poll(odds).toBe('10%');
    await page.getByLabel('True cards').check();
    await expect.poll(odds).toMatch(/^(0|100)%$/);
    await page.getByText('Hindsight').waitFor();
  });

  it('asks “what would you do?” from a seat without giving the answer, until it is asked for', PATIENCE, async () => {
    const page = await review(`?at=${blunder - 1}&seat=0`);
    await finished(page);

    expect(await page.locator('main').textContent()).not.toContain('Staying alive');
    expect(await page.locator(`[data-kind=blunder][data-seq="${blunder - 1}"], [data-suggested]`).count()).toBe(0);
    expect(await region(page, 'Summary').locator('b').last().textContent()).not.toBe('0%');

    await button(panelOf(page), 'Show the rest').click();
    expect(await lessonOn(page).textContent()).toContain(ADVICE);
  });

  it('shows a spectator no seat’s secrets, also after a seat was reviewed', PATIENCE, async () => {
    const page = await review(`?at=${blunder - 1}`);
    await lessonOn(page).waitFor(PATIENCE);
    await page.getByLabel('True cards').check();

    await page.getByRole('radio', { name: 'Spectator' }).check();
    await panelOf(page).getByText('Only what everyone saw.').waitFor();
    await finished(page);

    expect(await panelOf(page).locator('[data-colours], [data-grade], [type=checkbox]').count()).toBe(0);
    expect(await page.locator('[data-grade], [data-kind=blunder], [data-suggested]').count()).toBe(0);
    expect(await panelOf(page).getByRole('listitem').count()).toBe(2);
  });

  it('leads on a phone from mistake to mistake, into another try, and by Back to the same step', PATIENCE, async () => {
    const page = await review('', { size: 'phone' });
    await page.setViewportSize({ width: 360, height: 640 });
    await finished(page);
    await button(page, 'Close the sheet').tap();

    const stops = [];
    do {
      await button(page, 'Next mistake').tap();
      await lessonOn(page).waitFor();
      stops.push(Number(await timeline(page).inputValue()));
    } while (stops.at(-1) < blunder - 1);
    expect(stops.at(-1)).toBe(blunder - 1);
    expect(await isInSight(lessonOn(page))).toBe(true);

    await button(page, 'Try again from here').tap();
    await page.getByText('Not a real match. Cards dealt again.').waitFor();
    await page.locator(`section[data-seq="${blunder - 1}"]:has([data-actions])`).waitFor();
    await button(page.locator('[data-actions]'), 'Zombie Kitten').waitFor();
    await page.goBack();

    await lessonOn(page).waitFor();
    await expectSeq(page, blunder - 1);
    await button(page, 'Next mistake').tap();
    await expectSeq(page, stops[0]);
  });
});
