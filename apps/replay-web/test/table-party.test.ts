import { IMPLODING, KITTEN } from '@ninelives/events';
import { expect, it } from 'vitest';
import { useNode } from '../../server/test/nodes.ts';
import { readLog, seatTable } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, speak, useSharedSite } from './browser.ts';
import { outOfReach, smallPrint, touchedBy } from './fit.ts';
import {
  button,
  dockButton,
  expectHeadline,
  expectSent,
  expectText,
  pick,
  playOut,
  ready,
  sheet,
  stagingOn,
} from './table-page.ts';

const PARTY = { edition: 'party', packs: ['imploding'] };
const NEW_CARDS = ['targeted-attack', 'alter-the-future', 'draw-from-the-bottom', 'feral-cat', 'reverse'];
const WHOLE_MATCH_MS = 600_000;

/** Which way each seat's arrow points on the screen. */
const pointing = (page, seat) =>
  page.locator(`[data-seat="${seat}"] [data-onward]`).evaluate((arrow) => {
    const { a, b } = new DOMMatrix(getComputedStyle(arrow).transform);
    return Math.abs(a) > 0.5 ? (a > 0 ? 'right' : 'left') : b > 0 ? 'down' : 'up';
  });

describeInBrowser('Party Pack with Imploding Kittens', (open) => {
  const sit = stagingOn(useSharedSite(), open);

  it('ten seats fit any screen, and show the direction of play', async () => {
    const hands = [['defuse', 'nope', 'tacocat', ...NEW_CARDS], ...Array(9).fill(['reverse', 'skip'])];
    const names = [
      'Ada',
      'Bo',
      'Cy',
      'Di',
      'نیلوفر رضایی‌نژاد تهرانی',
      'Bartholomew the Third',
      'Gus',
      'Hal',
      'Ivy',
      'Jo',
    ];
    const { match, page } = await sit(PARTY, { hands, names, turn: 3 }, { size: 'phone' });

    expect([await pointing(page, 3), await pointing(page, 4)]).toEqual(['right', 'right']);
    match.seat(3).plays('reverse').allPass();
    await button(page, 'About Bo, who plays next').waitFor();
    await expect.poll(() => pointing(page, 2)).toBe('down');
    match.seat(2).plays('skip').allPass().seat(1).plays('skip').allPass();
    await expectHeadline(page).toBe('Your turn');
    await ready(page);
    await pick(page, 'Targeted Attack');
    await screenshots(page, 'table-ten');
    await expectAccessible(page);

    for (const [language, width, height] of [
      ['fa', 360, 640],
      ['pt-BR', 640, 360],
      ['en', 1280, 800],
      ['en', 360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await speak(page, language);
      const message = `${language} at ${width}×${height}`;
      await expect.poll(() => outOfReach(page), { message }).toEqual([]);
      expect(await smallPrint(page), message).toEqual([]);
      const unit = language === 'fa' ? 'دقیقه' : 'min';
      await expectText(page.getByRole('timer')).toContain(unit);
    }
    const cutFrom = (seat) =>
      page.locator(`[data-seat="${seat}"] bdi`).evaluate((name) => {
        const { direction, textOverflow } = getComputedStyle(name);
        return (
          name.scrollWidth > name.clientWidth && textOverflow === 'ellipsis' && (direction === 'rtl' ? 'left' : 'right')
        );
      });
    expect([await cutFrom(4), await cutFrom(5)]).toEqual(['left', 'right']);

    await button(page, 'Play Targeted Attack on Ivy').tap();
    await expectSent(match).toEqual([{ type: 'play', cards: ['targeted-attack'], target: 8 }]);
  });

  it('a Reverse played from the hand turns the order of play round', async () => {
    const { match, page } = await sit(PARTY, { hands: [['reverse'], [], [], []] }, { size: 'phone' });
    await button(page, 'About Bo, who plays next').waitFor();

    await pick(page, 'Reverse');
    await dockButton(page, 'Play Reverse').tap();

    await expectHeadline(page).toBe('Di’s turn');
    await expectSent(match).toEqual([{ type: 'play', cards: ['reverse'] }]);
    await button(page, 'About Cy, who plays next').waitFor();
    await expect.poll(() => pointing(page, 2)).toBe('left');
  });

  it('no played card covers a name, from any of ten seats on the smallest phone', async () => {
    const names = ['Ada', 'Bo', 'Cyrus', 'Diana', 'Edmund', 'Florence', 'Gus', 'Hal', 'Ivy', 'Joanna'];
    const hands = names.map(() => ['targeted-attack', 'nope']);
    const { match, page } = await sit(PARTY, { hands, names, turn: 1 }, { size: 'phone' });
    await page.setViewportSize({ width: 360, height: 640 });

    for (let seat = 1, turns = 0; turns < names.length; turns++, seat = (seat + 3) % names.length) {
      match.seat(seat).plays('targeted-attack', { target: (seat + 3) % names.length });
      await page.locator(`[data-deed][data-from="${seat}"]`).waitFor({ state: 'attached' });
      await expect.poll(() => touchedBy(page, '[data-token]', '[data-seat] > p'), { message: names[seat] }).toEqual([]);
      match.allPass();
    }
  });

  it('three cards are reordered by a drag, by a tap and by the keyboard', async () => {
    const position = { hands: [Array(2).fill('alter-the-future'), []], drawPile: [KITTEN, 'skip', 'nope', 'favor'] };
    const { match, page } = await sit(PARTY, position, { size: 'phone' });
    const cards = sheet(page, 'Put them in any order').getByRole('button');

    match.seat(0).plays('alter-the-future');
    const [from, to] = [await cards.first().boundingBox(), await cards.last().boundingBox()];
    const finger = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      finger.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x: x + 30, y: from.y + 40 })) });
    await touch('touchStart', from.x);
    await touch('touchMove', (from.x + to.x) / 2);
    await touch('touchMove', to.x);
    await touch('touchEnd');
    await expectText(cards).toMatch(/^Skip.*Nope.*Exploding Kitten/);
    await cards.nth(1).tap();
    await expectText(cards).toMatch(/^Nope.*Skip.*Exploding Kitten/);
    await screenshots(page, 'table-alter');
    await expectAccessible(page);
    await dockButton(page, 'Put them back like this').tap();
    await expect.poll(() => match.position.drawPile).toEqual(['nope', 'skip', KITTEN, 'favor']);

    await expectHeadline(page).toBe('Your turn');
    match.seat(0).plays('alter-the-future');
    await dockButton(page, 'Keep this order').tap({ trial: true });
    for (const key of ['ArrowRight', 'ArrowRight', 'p']) await page.keyboard.press(key);
    await expect.poll(() => match.position.drawPile).toEqual(['skip', KITTEN, 'nope', 'favor']);
  });

  it('a Feral Cat pairs with a cat, and the Imploding Kitten goes back face up for all to see', async () => {
    const hands = [['feral-cat', 'tacocat', 'draw-from-the-bottom'], ['skip']];
    const { match, page } = await sit(PARTY, { hands, drawPile: ['nope', KITTEN, IMPLODING] });

    await pick(page, 'Feral Cat', 'Tacocat');
    await dockButton(page, 'Play Two alike on Bo').click();
    await expect.poll(() => match.position.prompt).toBe('nope');
    match.allPass();
    await sheet(page, 'You got this from Bo').waitFor();
    await pick(page, 'Draw from the Bottom');
    await dockButton(page, 'Play Draw from the Bottom').click();
    await expectText(page.locator('[data-detail]')).toContain('It goes back face up');
    await button(page, 'One card deeper').click();
    await dockButton(page, 'Hide it here').click();
    await expectHeadline(page).toBe('Bo’s turn');
    match.seat(1).draws();

    await expectText(page.locator('[data-detail]')).toBe('Draw the kitten on top and you are out. Nothing saves you.');
    expect(await page.locator('[data-place="draw"] [data-card]').getAttribute('data-card')).toBe('imploding-kitten-up');
    await expectText(page.locator('[data-risk]')).toBe('100% to explode');
  });
});

describeInBrowser('a live match for ten', (open) => {
  const node = useNode(null, { newSeed: () => '1'.padStart(64, '0') });

  it(
    'is played on a phone to its end, against nine bots',
    async () => {
      const table = { ...PARTY, people: 1, bots: 9, botLevel: 'easy', clock: { botMs: 0 } };
      const { id, accounts, sockets } = await seatTable(node.url, table);
      const [socket] = sockets;
      const page = await open(`${node.url}/matches/${id}`, { account: accounts[0], size: 'phone' });
      await page.locator('[data-seat="9"]').waitFor();

      await playOut(page, socket);

      const { winner, seats } = socket.view;
      await sheet(page, winner === socket.seat ? 'You win!' : `${seats[winner].name} wins!`).waitFor();
      expect(await page.locator('[data-seat][data-mood="dead"]').count()).toBe(9);
      const log = await readLog(node.url, id);
      expect(log.filter(({ by }) => by === 'player').length).toBeGreaterThan(1);
      expect(log.filter(({ by }) => by === 'clock')).toEqual([]);
      await screenshots(page, 'table-ten-end');
      socket.close();
    },
    WHOLE_MATCH_MS,
  );
});
