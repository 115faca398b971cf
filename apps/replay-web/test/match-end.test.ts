import { Client } from '@ninelives/client';
import { expect, it, onTestFinished } from 'vitest';
import { PATIENT_CLOCK, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, speak, useSharedSite } from './browser.ts';
import { hand } from './finding.ts';
import { playRecklessly } from './room-page.ts';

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

describeInBrowser('the buttons at the end of a match stay where they are', (open) => {
  const site = useSharedSite();
  const TABLE = { edition: 'original', seats: 3, clock: PATIENT_CLOCK };

  async function gather() {
    const accounts = await Promise.all([LONGEST_NAME, 'Bo', 'Bartholomew'].map((name) => signUp(site.url, name)));
    return { accounts, clients: accounts.map(({ token }) => new Client({ url: site.url, token })) };
  }

  /** Opens a player's table in a language, once the page knows that their account has no way back. */
  async function sitAt(path, account, { size, language }) {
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

  it.each(LOOKS)('when the ratings, the check and a rival’s rematch arrive, on a $size in $language', async (look) => {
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
  });

  /** A room whose match has begun. Everyone stays in it, as with a tab left open. */
  async function startRoom() {
    const { accounts, clients } = await gather();
    const [host, guest, other] = clients.map(({ rooms }) => rooms);
    const { id } = await host.create({ ...TABLE, rated: true });
    await guest.enter(id);
    const { match } = await host.start(await other.enter(id));
    for (const present of clients.map(({ rooms }) => rooms.connect(id))) onTestFinished(() => present.close());
    const getReady = async (seat) => clients[seat].rooms.ready(await host.get(id));
    return { id, match, accounts, getReady };
  }

  it.each(LOOKS)('in a room, as the others get ready, on a $size in $language', async (look) => {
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

  it.each(LOOKS)('under the host’s, when there are enough to start, on a $size in $language', async (look) => {
    const { id, match, accounts, getReady } = await startRoom();
    const page = await sitAt(`/r/${id}`, accounts[0], look);
    await playRecklessly(site.url, match, accounts);
    const atFirst = await placesOn(page);

    await getReady(0);
    await getReady(2);
    await awaiting(page, /Bartholomew/).waitFor({ state: 'detached' });

    expect(atFirst).toHaveLength(5);
    expect((await placesOn(page)).slice(2)).toEqual(atFirst.slice(2));
    await screenshots(page, 'match-end-as-host');
  });
});
