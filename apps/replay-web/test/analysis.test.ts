import { expect, it } from 'vitest';
import { thrownMatch } from '../../../packages/engine/test/coached-match.ts';
import { describeInBrowser, expectAccessible, screenshots, speak, useSite } from './browser.ts';
import { expectSeq, showLog, timeline } from './viewer.ts';

/** A whole review is some twenty seconds of work on a quiet machine. */
const REVIEW_PATIENCE_MS = 600_000;

const { log, blunder } = thrownMatch();
const firstTurn = log.find(({ type }) => type === 'asked').seq;

const button = (page, name) => page.getByRole('button', { name, exact: true });

describeInBrowser('learning from a replay', (open) => {
  const site = useSite();

  async function replayAt(seq, options) {
    const page = await showLog(await open(`${site.lanUrl}/open`, options), log);
    await timeline(page).fill(String(seq));
    return page;
  }

  it('shows the odds at once, then chances, then the turning point', { timeout: REVIEW_PATIENCE_MS }, async () => {
    const page = await replayAt(firstTurn);
    await page.getByTestId('odds').waitFor({ state: 'attached' });
    await page.getByRole('tab', { name: 'Analysis' }).click();
    const panel = page.getByRole('tabpanel', { name: 'Analysis' });
    const odds = () => panel.locator('output').textContent();

    await expect.poll(odds).toBe('10%');
    await panel.getByLabel('True cards').check();
    await expect.poll(odds).toMatch(/^(0|100)%$/);
    await panel.getByText('Hindsight').waitFor();
    await panel.getByLabel('True cards').uncheck();

    await panel
      .getByRole('listitem')
      .filter({ hasText: /^Ana\d+% ±\d+$/ })
      .waitFor();
    expect(await panel.getByRole('progressbar').count()).toBe(1);
    await panel.getByRole('progressbar').waitFor({ state: 'detached', timeout: REVIEW_PATIENCE_MS });

    const point = panel.getByRole('button', { name: /Ana exploded with a way out in hand/ });
    expect(await point.textContent()).toMatch(/Choice -\d+Staying alive was better\. \+\d+ ±\d+$/);
    await expectAccessible(page);
    await screenshots(page, 'analysis');
    await point.click();
    await expectSeq(page, blunder - 1);
    await screenshots(page, 'turning-points');

    await speak(page, 'fa');
    await page.getByText('زنده ماندن بهتر بود.').waitFor();
  });

  it('plays on from a step as a marked what-if, which asks the server for nothing', async () => {
    const page = await replayAt(blunder - 1, { size: 'phone' });
    await page.getByRole('tab', { name: 'More' }).click();
    await button(page, 'Play from here').click();
    await page.getByLabel('As they lay').check();
    await expectAccessible(page);
    await screenshots(page, 'what-if-set-up');

    const calls = [];
    page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
    page.on('websocket', (socket) => calls.push(socket.url()));
    await button(page, 'Play on').click();

    // This time Ana saves herself, and the bot must let the Clairvoyance window go by before she can hide the kitten.
    await page.getByText(`Not a real match. From event ${blunder - 1}, cards as they lay.`).waitFor();
    await button(page.locator('[data-actions]'), 'Zombie Kitten').click();
    await button(page, 'Hide it here').waitFor();
    await expectAccessible(page);
    await screenshots(page, 'what-if');

    await button(page, 'Try again').click();
    await button(page, 'Explode').click();
    await button(page, 'Yes, explode').click();
    await expect.poll(() => button(page, 'Back to the replay').count()).toBe(2);
    await screenshots(page, 'what-if-end');
    expect(calls).toEqual([]);

    await button(page, 'Back to the replay').last().click();
    await expectSeq(page, blunder - 1);
  });
});
