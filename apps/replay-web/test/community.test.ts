import { QUICK_MATCH_WAIT_MS } from '@ninelives/events';
import { expect, it } from 'vitest';
import { call, playOut, seatTable, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, useSite } from './browser.ts';
import { button, hand, link, matchIdOf, region } from './finding.ts';

/** A reaction shows for seconds only, so the page itself notes all that its status regions say. */
async function recordAnnouncements(page) {
  await page.evaluate(() => {
    window.announced = '';
    new MutationObserver(() => {
      for (const status of document.querySelectorAll('[role=status]')) window.announced += status.textContent;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.announced);
}

describeInBrowser('playing with others', (open) => {
  const site = useSite();
  const get = async (path) => (await call(site.url, 'GET', path)).body;

  it('quick match seats two people who want the same table', async () => {
    const pages = [];
    for (const name of ['Ada', 'Bo']) {
      const page = await open(`${site.url}/quick`);
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Find a table').click();
      await page.waitForURL(/matches/);
      pages.push(page);
    }
    await Promise.all(pages.map((page) => hand(page).waitFor()));
    expect(matchIdOf(pages[0])).toBe(matchIdOf(pages[1]));
  });

  it('quick match offers bots, but only after a wait', async () => {
    const page = await open(`${site.url}/quick`, { account: await signUp(site.url, 'Ada') });
    await page.getByLabel('4', { exact: true }).check();
    await expectAccessible(page);
    await screenshots(page, 'quick');
    await page.clock.install();
    await button(page, 'Find a table').click();
    await page.getByText('Anyone who asks for the same match').waitFor();
    expect(await button(page, 'Fill up with bots').count()).toBe(0);

    await page.clock.fastForward(QUICK_MATCH_WAIT_MS);
    await button(page, 'Fill up with bots').click();
    await hand(page).waitFor();
    expect((await get(`/api/matches/${matchIdOf(page)}`)).seats.map(({ bot }) => bot)).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  it('a rated match puts its players on the leaderboard, which leads to their profiles', async () => {
    const { id, sockets } = await seatTable(site.url, { people: 4, edition: 'zombie' });
    await Promise.all(sockets.map((socket) => playOut(socket).then(socket.close)));
    const { seats, winner } = await get(`/api/matches/${id}`);
    const { name, player } = seats[winner];

    const page = await open(`${site.url}/leaderboard`);
    await page.getByText('The top spot is free').waitFor();
    await screenshots(page, 'leaderboard-empty');
    await page.getByLabel('Zombie', { exact: true }).check();
    await expect.poll(() => page.getByRole('rowheader').count()).toBe(4);
    expect(await page.getByRole('rowheader').first().innerText()).toBe(name);
    await expectAccessible(page);
    await screenshots(page, 'leaderboard');

    await link(page, name).click();
    await region(page, 'Latest matches').getByText(`${name} won`).waitFor();
    const { statistics, ratings } = await get(`/api/players/${player}`);
    const { nopes, defuses, revivals, explosions } = statistics;
    expect(await page.getByRole('definition').allInnerTexts()).toEqual(
      [1, 1, nopes, defuses, revivals, explosions].map(String),
    );
    expect(await page.getByRole('cell').allInnerTexts()).toEqual([1, ratings[0].rating, 1, 1].map(String));
    await expectAccessible(page);
    await screenshots(page, 'profile');
  });

  it('a reaction reaches the others in their own language, unless they have muted it', async () => {
    const { id, accounts, sockets } = await seatTable(site.url);
    const url = `${site.url}/matches/${id}`;
    const sender = await open(url, { account: accounts[0], size: 'phone' });
    const reader = await open(url, { account: accounts[1], locale: 'pt-BR' });
    await button(reader, 'Reações').waitFor();
    const heard = await recordAnnouncements(reader);
    await button(sender, 'Reactions').click();
    await expectAccessible(sender);
    await screenshots(sender, 'reactions');
    await button(sender, 'Thanks!').click();
    await expect.poll(heard).toMatch(/Player 0.? diz: Valeu!/);

    await button(reader, 'Reações').click();
    await button(reader, 'Silenciar os outros').click();
    sockets[0].send({ type: 'react', reaction: 'wow' });
    await sockets[1].until(({ frames }) => frames.some(({ reaction }) => reaction === 'wow'));
    // The reader's own reaction comes after the muted one, on the same socket.
    await button(reader, 'Oi!').click();
    await expect.poll(heard).toMatch(/Player 1.? diz: Oi!/);
    expect(await heard()).not.toContain('Uau!');
    for (const socket of sockets) socket.close();
  });

  it('a spectator can mute reactions but not send them', async () => {
    const { id, sockets } = await seatTable(site.url);
    const page = await open(`${site.url}/matches/${id}`);
    await button(page, 'Reactions').click();
    await button(page, 'Mute other players').waitFor();
    expect(await button(page, 'Thanks!').count()).toBe(0);
    for (const socket of sockets) socket.close();
  });
});
