import { afterAll, beforeAll, expect, it } from 'vitest';
import { startServerProcess } from '../../server/test/server-process.ts';
import { startBalancer } from '../../server/test/services/balancer.ts';
import { hasLocalNats, startLocalNats } from '../../server/test/services/nats.ts';
import { hasLocalPostgres, startLocalPostgres } from '../../server/test/services/postgres.ts';
import { describeNeeding } from '../../server/test/suites.ts';
import { signUp } from '../../server/test/wire.ts';
import { describeInBrowser, screenshots, tolerate } from './browser.ts';
import { button, hand, heading, storedAccount } from './finding.ts';
import { named, openRoom, playRecklessly, readRoom, scoreOn } from './room-page.ts';

const ADVICE = 'needs `apt-get install postgresql nats-server`.';
const EVENING_MS = 1_200_000;
/** Eight pages share the machine, and the host's role passes only after a wait. */
const PATIENCE_MS = 240_000;

/** A win for the first of each order, and a point for each name after one's own. */
function scoreOf(orders) {
  const score = {};
  for (const order of orders) {
    for (const [place, name] of order.entries()) {
      const [wins, points] = score[name] ?? [0, 0];
      score[name] = [wins + Number(place === 0), points + order.length - 1 - place];
    }
  }
  return score;
}

describeNeeding(hasLocalPostgres() && hasLocalNats(), ADVICE, 'two nodes behind one address', () => {
  const running = [];
  let nodes;
  let url;
  beforeAll(async () => {
    const [postgres, nats] = [await startLocalPostgres(), await startLocalNats()];
    running.push(postgres, nats);
    const env = { DATABASE_URL: postgres.url, NATS_URL: nats.url };
    nodes = await Promise.all([startServerProcess(env), startServerProcess(env)]);
    const balancer = await startBalancer(nodes.map((node) => node.url));
    running.push(...nodes, balancer);
    url = balancer.url;
  });
  afterAll(async () => {
    for (const service of running.reverse()) await service.stop();
  });

  describeInBrowser('an evening in one room', (openPage) => {
    async function open(address, options) {
      const page = await openPage(address, options);
      page.setDefaultTimeout(PATIENCE_MS);
      return page;
    }

    it('keeps eight people together, and their score right', { timeout: EVENING_MS }, async () => {
      const survivor = nodes[0].url;
      const accounts = [];
      for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']) accounts.push(await signUp(url, name));
      const { id, code } = await openRoom(url, accounts[0], { edition: 'party', seats: 8 });
      const pages = [];
      for (const account of accounts) {
        const page = await open(`${url}/r/${id}`, { account, size: 'phone' });
        if (pages.length > 0) await button(page, 'Come in').click();
        await page.getByText(`${pages.push(page)} of 8 seats taken`).waitFor();
      }
      const [ada, bo] = pages;
      const orders = [];
      async function play(players) {
        await expect.poll(async () => (await readRoom(survivor, id)).match, { timeout: PATIENCE_MS }).not.toBeNull();
        orders.push(await playRecklessly(survivor, (await readRoom(survivor, id)).match, players));
      }

      // The first match, with a pause and a late friend.
      await button(ada, 'Start with 7 players').click();
      for (const page of pages) await hand(page).waitFor();
      await button(ada, 'Pause or end the match').click();
      await button(ada, 'Pause').click();
      await heading(bo, 'The match is paused').waitFor();

      const late = await open(`${url}/join`, { size: 'phone' });
      await late.getByLabel('Room code').fill(code.toLowerCase().replace(/^.../, '$& '));
      await button(late, 'Join').click();
      await late.getByLabel('Your name').fill('Hal');
      await button(late, 'Come in').click();
      await heading(late, 'The match is paused').waitFor();
      expect(await hand(late).count()).toBe(0);
      for (const page of [...pages, late]) tolerate(page, /WebSocket|ERR_(CONNECTION|EMPTY)/);

      await nodes[1].kill();
      await button(ada, 'Resume').click();
      for (const page of pages) await heading(page, 'The match is paused').waitFor({ state: 'detached' });
      await play(accounts);

      // The second, which waits for everyone and takes the late friend in.
      for (const page of pages.slice(0, -1)) await button(page, 'Play again').click();
      await ada.getByText(named('^Waiting for {Gus}$')).waitFor();
      expect(await ada.getByRole('list', { name: 'Finishing order' }).locator('li > bdi').allInnerTexts()).toEqual(
        orders[0],
      );
      await screenshots(ada, 'room-ending');
      await button(pages.at(-1), 'Play again').click();
      await hand(late).waitFor();
      accounts.push(await storedAccount(late));
      await play(accounts);

      // The third, without the host, whose role passes on.
      await ada.close();
      const rest = [...pages.slice(1), late];
      await button(bo, 'Back to the room').click();
      await button(bo, 'Change the settings').waitFor();
      for (const page of rest) await button(page, 'Play again').click();
      await play(accounts.slice(1));

      expect(orders.map((order) => order.length)).toEqual([7, 8, 7]);
      await button(bo, 'Back to the room').click();
      await late.reload();
      for (const page of [bo, late]) {
        await page.getByRole('link', { name: /^Match 3/ }).waitFor();
        const rows = await scoreOn(page);
        expect(Object.fromEntries(rows.map(([, name, ...figures]) => [name, figures.map(Number)]))).toEqual(
          scoreOf(orders),
        );
      }
      await screenshots(bo, 'room-evening');
    });
  });
});
