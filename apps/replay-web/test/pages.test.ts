import { expect, it } from 'vitest';
import { call, PATIENT_CLOCK, playOut, seatTable, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSite } from './browser.ts';
import { button, heading, link } from './finding.ts';

const LONGEST_NAME = 'W'.repeat(32);

const rootOf = (page) => page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);
const paperOf = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

describeInBrowser('the pages around the table', (open) => {
  const site = useSite();

  async function openLobby({ token }, edition) {
    const body = { edition, seats: 5, bots: 2, clock: PATIENT_CLOCK };
    const { id } = (await call(site.url, 'POST', '/api/matches', { token, body })).body;
    await call(site.url, 'POST', `/api/matches/${id}/join`, { token, body: {} });
    return id;
  }

  it('history comes in pages, and filters by player, edition and status', async () => {
    const page = await open(`${site.url}/matches`);
    await page.getByText('Nobody has exploded here yet').waitFor();

    const ada = await signUp(site.url, 'Ada');
    for (let count = 0; count < 12; count++) await openLobby(ada, count < 2 ? 'zombie' : 'original');
    const { id, sockets } = await seatTable(site.url, { edition: 'zombie' });
    await Promise.all(sockets.map((socket) => playOut(socket).then(socket.close)));
    const cards = page.getByRole('main').getByRole('listitem');
    const expectCards = (count) => expect.poll(() => cards.count()).toBe(count);

    await page.reload();
    await expectCards(12);
    await expectAccessible(page);
    await screenshots(page, 'history');
    await link(page, 'Older').click();
    await expectCards(1);
    await link(page, 'Newer').click();
    await expectCards(12);

    await page.getByLabel('Edition').selectOption('Zombie');
    await expectCards(3);
    await page.getByLabel('Search by name').fill('ADA');
    await expectCards(2);
    await page.getByLabel('Status').selectOption('Finished');
    await page.getByText('No match fits those filters').waitFor();
    await page.getByLabel('Search by name').fill('');
    await expectCards(1);
    await page.reload();
    await expectCards(1);
    expect(await cards.getByRole('link').getAttribute('href')).toBe(`/matches/${id}`);
  });

  it('the rules page shows the cards and combos of the chosen edition', async () => {
    const page = await open(`${site.url}/rules`);
    await heading(page, 'Five different').waitFor();
    expect(await heading(page, 'Zombie Kitten').count()).toBe(0);
    await expectAccessible(page);
    await screenshots(page, 'rules');

    await page.getByLabel('Zombie', { exact: true }).check();
    await page.reload();
    await heading(page, 'Zombie Kitten').waitFor();
    expect(await heading(page, 'Five different').count()).toBe(0);
  });

  it('language and theme follow the browser until they are chosen, and then stay', async () => {
    const page = await open(site.url, { locale: 'fa-IR', scheme: 'dark' });
    await button(page, 'زبان و پوسته').click();
    expect(await rootOf(page)).toEqual(['fa', 'rtl']);
    expect(await paperOf(page)).toBe('rgb(30, 18, 40)');
    await expectAccessible(page);
    await screenshots(page, 'preferences');

    await page.getByLabel('Português').check();
    await page.getByLabel('Claro').check();
    await page.keyboard.press('Escape');
    expect(await button(page, 'Idioma e tema').evaluate((element) => element === document.activeElement)).toBe(true);
    await page.reload();
    await button(page, 'Jogar com bots').waitFor();
    expect(await rootOf(page)).toEqual(['pt-BR', 'ltr']);
    expect(await paperOf(page)).toBe('rgb(255, 244, 224)');
  });

  it('every page fits a phone and passes axe in the dark, in Persian, with the longest name', async () => {
    const account = await signUp(site.url, LONGEST_NAME);
    const lobby = await openLobby(account, 'zombie-en');
    const page = await open(site.url, { account, size: 'phone', locale: 'fa', scheme: 'dark' });
    const paths = [
      '',
      'host',
      'matches',
      `matches/${lobby}`,
      'leaderboard',
      `players/${account.id}`,
      'account',
      'rules',
    ];
    for (const path of paths) {
      await page.goto(`/${path}`);
      await page.getByRole('heading', { level: 1 }).waitFor();
      await expect.poll(() => page.getByText('در حال جمع کردن').count()).toBe(0);
      await expectAccessible(page);
    }
  });

  it.each([
    ['/no/such/page', 'No such page'],
    ['/matches/nothing', 'No such match'],
    ['/matches/cut short.', 'No such match'],
    ['/players/nobody', 'No such player'],
  ])('%s says "%s" and leads home', async (path, title) => {
    const page = await open(site.url + path);
    tolerate(page, /status of 40[04]/);
    await heading(page, title).waitFor();
    await screenshots(page, title.replaceAll(' ', '-').toLowerCase());
    await link(page, 'Back to the lobby').click();
    await button(page, 'Play the bots').waitFor();
  });

  it('a page says so while the server does not answer, and recovers', async () => {
    const page = await open(`${site.url}/leaderboard`);
    tolerate(page, /ERR_FAILED/);
    await page.getByText('The top spot is free').waitFor();
    await page.route('**/api/leaderboards/*', (route) => route.abort());
    await page.getByLabel('Original 2025').check();
    await page.getByRole('alert').getByText('The server is not answering').waitFor();
    await screenshots(page, 'failure');

    await page.unrouteAll();
    await button(page, 'Try again').click();
    await page.getByText('The top spot is free').waitFor();
  });

  it('a page whose code cannot be fetched, as after an upgrade, offers to load again', async () => {
    const page = await open(site.url);
    tolerate(page, /ERR_FAILED|dynamically imported/);
    await page.route('**/RulesPage-*.js', (route) => route.abort());
    await link(page, 'Rules').click();
    await heading(page, 'That went up in smoke').waitFor();

    await page.unrouteAll();
    await button(page, 'Try again').click();
    await heading(page, 'Rules and cards').waitFor();
  });
});
