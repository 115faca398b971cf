import { expect, it } from 'vitest';
import { thrownMatch } from '../../../packages/engine/test/coached-match.ts';
import { describeInBrowser, expectAccessible, screenshots, useSharedSite } from './browser.ts';
import { expectSeq, showLog, timeline } from './viewer.ts';

const { log, blunder } = thrownMatch();

const button = (page, name) => page.getByRole('button', { name, exact: true });

describeInBrowser('playing on from a replay', (open) => {
  const site = useSharedSite();

  async function replayAt(seq, options) {
    const page = await showLog(await open(`${site.lanUrl}/open`, options), log);
    await timeline(page).fill(String(seq));
    return page;
  }

  it('plays on from a step as a marked what-if, which asks the server for nothing', async () => {
    const page = await replayAt(blunder - 1, { size: 'phone' });
    await page.getByRole('tab', { name: 'More' }).click();
    await button(page, 'Play from here').click();
    await page.getByLabel('As they lay').check();
    await expectAccessible(page);
    await screenshots(page, 'what-if-set-up');

    const calls = [];
    page.on('request', (request) => /\/api\/(?!status)/.test(request.url()) && calls.push(request.url()));
    page.on('websocket', (socket) => calls.push(socket.url()));
    await button(page, 'Play on').click();

    // This time Ana saves herself, and the bot must let the Clairvoyance window go by before she can hide the kitten.
    await page.getByText('Not a real match. Cards as they lay.').waitFor();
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
