import { toJsonLines } from '@ninelives/events';
import { expect, it } from 'vitest';
import { thrownMatch } from '../../../packages/engine/test/coached-match.ts';
import { playOut, seatTable } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSite } from './browser.ts';
import { link, region } from './finding.ts';

const PATIENCE = { timeout: 300_000 };

describeInBrowser('the habits on a player’s page', (open) => {
  const site = useSite();

  it('names a planted blunder, says when a log is not to be had, and grades no match twice', PATIENCE, async () => {
    const { id, accounts, sockets } = await seatTable(site.url);
    await Promise.all(sockets.map((socket) => playOut(socket).then(socket.close)));
    const { log, blunder } = thrownMatch();
    const page = await open(site.url, { size: 'phone' });
    tolerate(page, /503/);
    // The match is the server's, and its log one in which seat 0 explodes with a saver in hand.
    let fetched = 0;
    let isDown = true;
    await page.route(`**/api/matches/${id}/log`, (route) => {
      if (isDown) return route.fulfill({ status: 503, json: { code: 'unavailable', message: 'Later.' } });
      fetched++;
      return route.fulfill({ body: toJsonLines(log) });
    });
    const habits = region(page, 'Habits');
    const habit = habits.getByRole('listitem').first();

    await page.goto(`/players/${accounts[0].id}`);
    await habits.getByText('1 match could not be graded.').waitFor();
    isDown = false;
    await page.reload();
    await habit.waitFor(PATIENCE);
    expect(await habit.textContent()).toMatch(/^Exploding with a saver in hand-\d\d.*1 time in 1 match/);
    await expectAccessible(page);
    await screenshots(page, 'habits');

    await page.reload();
    await habit.waitFor();
    expect(fetched).toBe(1);

    await link(habit, 'See the worst').tap();
    await page
      .locator(`section[data-seq="${blunder - 1}"]`)
      .getByText('Staying alive was better.')
      .waitFor(PATIENCE);
    await page.goBack();
    await habit.waitFor();
  });
});
