import { Client } from '@ninelives/client';
import { expect, it, onTestFinished } from 'vitest';
import { PATIENT_CLOCK, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, speak, tolerate, useSharedSite } from './browser.ts';
import { button, hand } from './finding.ts';
import { isInView } from './fit.ts';
import { playRecklessly, readRoom } from './room-page.ts';

const LONGEST_NAME = 'Wilhelmina Wolfeschlegelsteinhau';

const sheetOn = (page) => page.locator('section:has(> h2):has(a[href*="?at="])');
const check = (page) => sheetOn(page).locator('button[aria-haspopup="dialog"]');
const ratings = (page) => sheetOn(page).locator('li bdi[dir="ltr"]').first();
const awaiting = (page, name) => sheetOn(page).getByRole('status').filter({ hasText: name });

/** Holds back the answers that come after the last move, as a slow network would. Returns what lets them through. */
async function holdAnswers(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\/api\/matches\/[^/]+\/(result|log)$/, (route) => released.then(() => route.continue()));
  return release;
}

/** Where each of the sheet's controls is, but for the check, which is not there at first. */
const placesOn = (page) =>
  sheetOn(page).evaluate(async (sheet) => {
    await document.fonts.ready;
    await Promise.allSettled(sheet.getAnimations().map(({ finished }) => finished));
    return [...sheet.querySelectorAll('a, button:not([aria-haspopup], :disabled)')].map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    });
  });

describeInBrowser('the end of a match', (open) => {
  const site = useSharedSite();
  const TABLE = { edition: 'original', seats: 3, clock: PATIENT_CLOCK };

  async function gather(names = [LONGEST_NAME, 'Bo', 'Bartholomew']) {
    const accounts = await Promise.all(names.map((name) => signUp(site.url, name)));
    return { accounts, clients: accounts.map(({ token }) => new Client({ url: site.url, token })) };
  }

  /** Opens a player's table in a language, once the page knows that their account has no way back. */
  async function sitAt(path, account, { size = 'phone', language = 'en' } = {}) {
    const page = await open(site.url, { account, size });
    await Promise.all([page.waitForResponse(/\/api\/me\/recovery$/), page.goto(path)]);
    await hand(page).waitFor();
    await speak(page, language);
    await page.locator(`html[lang="${language}"]`).waitFor();
    return page;
  }

  const LOOKS = [
    { size: 'desktop', language: 'en' },
    { size: 'phone', language: 'pt-BR' },
    { size: 'phone', language: 'fa' },
  ];

  it.each(LOOKS)(
    'moves no button as the ratings, the check and a rematch arrive, on a $size in $language',
    async (look) => {
      const { accounts, clients } = await gather();
      const { id } = await clients[0].createMatch(TABLE);
      for (const client of clients) await client.join(id);
      const page = await sitAt(`/matches/${id}`, accounts[1], look);
      const release = await holdAnswers(page);
      await playRecklessly(site.url, id, accounts);
      const atFirst = await placesOn(page);

      release();
      await clients[0].rematch(id);
      await check(page).waitFor();
      await sheetOn(page).getByRole('button').getByText(LONGEST_NAME).waitFor();
      await ratings(page).waitFor();

      expect(atFirst).toHaveLength(3);
      expect(await placesOn(page)).toEqual(atFirst);
      await expectAccessible(page);
      await screenshots(page, 'match-end');
    },
  );

  /** A room whose match has begun. Everyone stays in it, as with a tab left open. */
  async function startRoom(names, settings) {
    const { accounts, clients } = await gather(names);
    const [host, ...guests] = clients.map(({ rooms }) => rooms);
    const { id } = await host.create({ ...TABLE, rated: true, ...settings });
    for (const guest of guests) await guest.enter(id);
    const { match } = await host.start(await host.get(id));
    for (const present of clients.map(({ rooms }) => rooms.connect(id))) onTestFinished(() => present.close());
    const getReady = async (seat) => clients[seat].rooms.ready(await host.get(id));
    return { id, match, accounts, getReady };
  }

  it.each(LOOKS)('moves no button as the others in a room get ready, on a $size in $language', async (look) => {
    const { id, match, accounts, getReady } = await startRoom();
    const page = await sitAt(`/r/${id}`, accounts[1], look);
    const release = await holdAnswers(page);
    await playRecklessly(site.url, match, accounts);
    const atFirst = await placesOn(page);

    release();
    await getReady(0);
    await getReady(2);
    await check(page).waitFor();
    await awaiting(page, /Wilhelmina|Bartholomew/).waitFor({ state: 'detached' });
    await ratings(page).waitFor();

    expect(atFirst).toHaveLength(5);
    expect(await placesOn(page)).toEqual(atFirst);
    await expectAccessible(page);
    await screenshots(page, 'match-end-in-room');
  });

  it.each(LOOKS)(
    'moves no button of the host’s once there are enough to start, on a $size in $language',
    async (look) => {
      const { id, match, accounts, getReady } = await startRoom();
      const page = await sitAt(`/r/${id}`, accounts[0], look);
      await playRecklessly(site.url, match, accounts);
      const atFirst = await placesOn(page);

      await getReady(0);
      await getReady(2);
      await awaiting(page, /Bartholomew/).waitFor({ state: 'detached' });

      expect(atFirst).toHaveLength(5);
      expect(await placesOn(page)).toEqual(atFirst);
      await screenshots(page, 'match-end-as-host');
    },
  );

  it('leaves a player ready who presses Play again twice, slowly', async () => {
    const { id, match, accounts } = await startRoom();
    const page = await sitAt(`/r/${id}`, accounts[1]);
    await playRecklessly(site.url, match, accounts);
    const [[x, y, width, height]] = await placesOn(page);
    const wishes = [];
    page.on('request', (request) => request.url().endsWith('/commands') && wishes.push(request.postDataJSON().type));

    await page.mouse.click(x + width / 2, y + height / 2);
    await button(page, 'You are ready').waitFor();
    await page.mouse.click(x + width / 2, y + height / 2);
    await screenshots(page, 'match-end-ready');
    await button(page, 'Sit this one out').click();
    await button(page, 'You are sitting out').waitFor();

    expect(wishes).toEqual(['ready', 'watch']);
  });

  it('does not let the host’s second press on Play again start the match', async () => {
    const { id, match, accounts, getReady } = await startRoom();
    const page = await sitAt(`/r/${id}`, accounts[0]);
    await playRecklessly(site.url, match, accounts);
    await button(page, 'Play again').waitFor();
    await getReady(2);

    // A slow machine can only make this wait longer.
    const msUntilStartWorks = await button(page, 'Play again').evaluate(async (choice) => {
      const pressedAt = performance.now();
      choice.click();
      while (!choice.textContent.startsWith('Start') || choice.ariaDisabled === 'true')
        await new Promise(requestAnimationFrame);
      return performance.now() - pressedAt;
    });

    expect(msUntilStartWorks).toBeGreaterThan(900);
  });

  it('keeps a new way back on the screen when the next match begins', async () => {
    const { id, match, accounts, getReady } = await startRoom();
    const page = await sitAt(`/r/${id}`, accounts[1]);
    await playRecklessly(site.url, match, accounts);
    await button(page, 'Play again').click();
    await button(page, 'Keep this account').click();
    const field = page.getByRole('dialog').getByRole('textbox');
    const code = await field.inputValue();

    await getReady(0);
    await getReady(2);
    await button(page, 'Play again').or(button(page, 'You are ready')).waitFor({ state: 'detached' });

    expect((await readRoom(site.url, id)).match).not.toBeNull();
    expect(await field.inputValue()).toBe(code);
    await button(page, 'I have written it down').click();
    await hand(page).click({ trial: true });
  });

  it('shows the result though no more code can be fetched, as when the network fails', async () => {
    const { id, match, accounts } = await startRoom();
    const page = await sitAt(`/r/${id}`, accounts[1]);
    tolerate(page, /ERR_FAILED|dynamically imported|Unable to preload/);
    await page.route('**/assets/*.{js,css}', (route) => route.abort());
    await button(page, 'Rules').click();
    await page.getByRole('dialog').getByText('This part could not be shown.').waitFor();
    await page.keyboard.press('Escape');

    const order = await playRecklessly(site.url, match, accounts);

    await sheetOn(page).getByText('This part could not be shown.').waitFor();
    expect(await sheetOn(page).locator('li > bdi').allTextContents()).toEqual(order);
    await screenshots(page, 'match-end-without-code');
  });

  it('offers the check again if the log could not be fetched', async () => {
    const { id, match, accounts } = await startRoom();
    const page = await sitAt(`/r/${id}`, accounts[1]);
    tolerate(page, /ERR_FAILED/);
    await page.route('**/log', (route) => route.abort());
    await playRecklessly(site.url, match, accounts);
    await button(page, 'Try the check again').waitFor();
    await screenshots(page, 'match-end-without-log');

    await page.unrouteAll();
    await button(page, 'Try the check again').click();

    expect(await check(page).innerText()).toMatch(/^Verified/);
  });

  it('of ten seats has Play again in sight on a small phone, and the whole score on a big screen', async () => {
    const names = ['Alexandra', 'Bartholomew', 'Christopher', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'محمدرضا'];
    const { id, match, accounts } = await startRoom(names, { edition: 'party', seats: 10 });
    const page = await sitAt(`/r/${id}`, accounts[1]);
    await page.setViewportSize({ width: 320, height: 568 });
    await playRecklessly(site.url, match, accounts);
    await sheetOn(page).getByText('Waiting for 9 players').waitFor();
    expect(await isInView(button(page, 'Play again'))).toBe(true);
    await screenshots(page, 'match-end-ten');

    const screen = await open(`${site.url}/r/${id}/tv`, { locale: 'pt-BR' });
    const scored = screen.getByRole('rowheader');
    await scored.last().waitFor();
    await screen.evaluate(() => document.fonts.ready);
    const isWhole = ({ firstChild: name }) =>
      name.scrollWidth <= name.clientWidth && name.getBoundingClientRect().bottom < innerHeight;
    for (const name of await scored.all()) expect(await name.evaluate(isWhole), await name.innerText()).toBe(true);
    expect(await scored.count()).toBe(10);
    const heights = await scored.evaluateAll((cells) => cells.map(({ offsetHeight }) => offsetHeight));
    expect(Math.max(...heights), 'a row of two lines').toBeLessThan(1.5 * Math.min(...heights));
    await screenshots(screen, 'tv-ten');
  });
});
