import { KITTEN } from '@ninelives/events';
import { expect, it } from 'vitest';
import { useNode } from '../../server/test/nodes.ts';
import { readLog, seatTable } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots } from './browser.ts';
import { LAN_HOST } from './chromium.ts';
import { button, dockButton, expectHeadline, expectText, pick, playOut, sheet } from './table-page.ts';

/**
 * With `seatTable`'s entropy this deals two kittens on top, See the Future to seat 1, who starts, a Nope to seat 2,
 * and no Nope or Now card to the bot. So all is the same up to the revival, however the bot plays.
 */
const SEED = '102c'.padStart(64, '0');

const WHOLE_MATCH_MS = 600_000;

describeInBrowser('a live match', (open) => {
  const node = useNode(null, { newSeed: () => SEED });

  it(
    'two browsers and a bot play Zombie Kittens, with a Nope, a reload in mid-window and a revival',
    async () => {
      const { id, accounts, sockets } = await seatTable(node.url, { edition: 'zombie', people: 2, bots: 1 });
      const lanUrl = `http://${LAN_HOST}:${new URL(node.url).port}`;
      const first = await open(`${node.url}/matches/${id}`, { account: accounts[0] });
      const second = await open(`${lanUrl}/matches/${id}`, { account: accounts[1], size: 'phone' });

      await pick(first, 'See the Future');
      await dockButton(first, 'Play See the Future').click();
      await expectHeadline(second).toBe('Player 0 plays See the Future');
      await second.reload();
      await dockButton(second, 'Nope! Cancel See the Future').tap();
      await expectText(first.locator('[data-verdict]')).toBe('No 1 Nope');
      await dockButton(first, 'Pass').click();

      // The pile ignores a press until the new prompt takes moves, and unlike a dock button it does not make a click wait.
      await dockButton(first, 'Draw a card').click({ trial: true });
      await button(first, 'Draw from the pile').click();
      await expectHeadline(second).toBe('Player 0 drew a kitten!');
      await dockButton(first, 'Explode').click();
      await button(first, 'Yes, explode').click();
      await expectText(second.locator('[data-seat="1"]')).toContain('Exploded');

      await dockButton(second, 'Draw a card').tap();
      await dockButton(second, 'Zombie Kitten Revives Player 0').tap();
      await expectText(first.locator('[data-seat="1"]')).toBe('Player 0');
      await Promise.all(
        sockets.map((socket) => socket.until(() => socket.events.some(({ type }) => type === 'revived'))),
      );

      await Promise.all([playOut(first, sockets[0]), playOut(second, sockets[1])]);

      const log = await readLog(node.url, id);
      const told = log.filter(({ type }) => !['asked', 'passed', 'advanced'].includes(type)).slice(5, 13);
      expect(told).toMatchObject([
        { type: 'played', seat: 1, cards: ['see-the-future'], by: 'player' },
        { type: 'noped', seat: 2, by: 'player' },
        { type: 'foiled', seat: 1 },
        { type: 'drew', seat: 1, card: KITTEN },
        { type: 'exploded', seat: 1, by: 'player' },
        { type: 'drew', seat: 2, card: KITTEN },
        { type: 'defused', seat: 2, card: 'zombie-kitten' },
        { type: 'revived', seat: 1, reviver: 2 },
      ]);
      expect(log.find(({ type }) => type === 'hid')).toMatchObject({ seat: 2, positions: [0, 0], by: 'player' });
      const { winner, seats } = sockets[0].view;
      for (const [seat, page] of [
        [1, first],
        [2, second],
      ]) {
        await sheet(page, winner === seat ? 'You win!' : `${seats[winner].name} wins!`).waitFor();
      }
      await screenshots(second, 'table-won');
      await expectAccessible(second);
      for (const socket of sockets) socket.close();
    },
    WHOLE_MATCH_MS,
  );
});
