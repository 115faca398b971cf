import { beforeAll, expect, it } from 'vitest';
import { call, PATIENT_CLOCK, playOut, seatTable, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, useSite } from './browser.ts';
import { link, region } from './finding.ts';
import { smallPrintOn } from './viewer.ts';

describeInBrowser('finding a match again', (open) => {
  const site = useSite();
  let played: Awaited<ReturnType<typeof seatTable>>;

  async function openLobby({ token }) {
    const body = { edition: 'party', seats: 10, bots: 6, clock: PATIENT_CLOCK };
    const { id } = (await call(site.url, 'POST', '/api/matches', { token, body })).body;
    await call(site.url, 'POST', `/api/matches/${id}/join`, { token, body: {} });
  }

  beforeAll(async () => {
    await openLobby(await signUp(site.url, 'João'));
    played = await seatTable(site.url);
    await Promise.all(played.sockets.map((socket) => playOut(socket).then(socket.close)));
    const ada = await signUp(site.url, 'Ada');
    for (let count = 0; count < 17; count++) await openLobby(ada);
  });

  const cardsOn = (page) => page.getByRole('main').getByRole('listitem');
  const expectCards = (page, count) => expect.poll(() => cardsOn(page).count()).toBe(count);
  const expectScroll = (page, top) => expect.poll(() => page.evaluate(() => scrollY)).toBe(top);

  it('finds by name a player who is not on the page, through a change of mind, a reload and Back', async () => {
    const page = await open(`${site.url}/matches`, { size: 'phone' });
    const search = page.getByLabel('Search by name');
    await expectCards(page, 12);
    expect(await page.getByText('João').count()).toBe(0);
    expect(await cardsOn(page).first().locator('time').textContent()).toMatch(/day \d+:\d\d/);
    expect(await smallPrintOn(page)).toEqual([]);

    await search.fill('nobody');
    await page.getByText('No match fits those filters').waitFor();
    await search.fill('joao');
    await expectCards(page, 1);
    await page.reload();
    await cardsOn(page).getByText('João').waitFor();
    expect(await search.inputValue()).toBe('joao');
    await screenshots(page, 'history-search');

    await page.goBack();
    await expectCards(page, 12);
    expect(await search.inputValue()).toBe('');
  });

  it('starts a new page at its top, and keeps one’s place on Back', async () => {
    const page = await open(`${site.url}/matches`, { size: 'phone' });
    const older = link(page, 'Older');
    await older.scrollIntoViewIfNeeded();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const foot = await page.evaluate(() => scrollY);
    expect(foot).toBeGreaterThan(1000);

    await older.dispatchEvent('click');
    await expectCards(page, 7);
    await expectScroll(page, 0);
    await page.evaluate(() => scrollTo(0, 600));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.locator(`a[href="/matches/${played.id}"]`).dispatchEvent('click');
    await page.getByRole('slider').waitFor();

    await page.goBack();
    await expectScroll(page, 600);
    await page.goBack();
    await expectScroll(page, foot);
  });

  it('lists one’s recent matches on the home page, and opens them from one’s own chair', async () => {
    const page = await open(site.url, { account: played.accounts[1] });
    const recent = region(page, 'Your recent matches').getByRole('listitem');
    await recent.waitFor();
    await expectAccessible(page);
    await screenshots(page, 'home-recent');

    await recent.getByRole('link').click();
    await page.getByRole('radio', { name: played.accounts[1].name, exact: true, checked: true }).waitFor();

    await page.getByRole('radio', { name: 'All', exact: true }).check();
    await page.waitForURL(/seat=all/);
    await page.reload();
    await page.getByRole('radio', { name: 'All', exact: true, checked: true }).waitFor();
  });

  it('gives the browser a manifest and icons for a home screen', async () => {
    const page = await open(site.url);
    const devTools = await page.context().newCDPSession(page);

    const { errors, data } = await devTools.send('Page.getAppManifest');
    const { icons, display } = JSON.parse(data);
    const widths = await page.evaluate(
      (sources) =>
        Promise.all(sources.map(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width)),
      icons.map(({ src }) => src),
    );

    expect({ errors, display, widths }).toEqual({ errors: [], display: 'standalone', widths: [192, 512] });
  });
});
