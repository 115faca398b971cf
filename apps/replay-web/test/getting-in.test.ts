import { expect, it } from 'vitest';
import { call, PATIENT_CLOCK, playOut, seatTable, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSite } from './browser.ts';
import { button, hand, heading, link, matchIdOf, region, storedAccount } from './finding.ts';

const seats = (page) => page.getByRole('list', { name: 'Seats' });

const nextTable = (page) => page.getByRole('list', { name: 'Next match' });

/** Ends a match soon, by saving nobody. */
const recklessly = ({ legal }) => legal.find(({ type }) => ['explode', 'draw', 'pass'].includes(type)) ?? legal[0];

describeInBrowser('getting in', (open) => {
  const site = useSite();
  const viewOf = async (id) => (await call(site.url, 'GET', `/api/matches/${id}`)).body;

  async function lobbyOf(host, settings) {
    const body = { edition: 'original', seats: 3, clock: PATIENT_CLOCK, ...settings };
    const { id } = (await call(site.url, 'POST', '/api/matches', { token: host.token, body })).body;
    await call(site.url, 'POST', `/api/matches/${id}/join`, { token: host.token, body: {} });
    return id;
  }

  it('an empty server offers example replays, marked as bot matches', async () => {
    const page = await open(site.url);
    const example = region(page, 'See how it’s played').getByRole('link').filter({ hasText: 'Bot match' }).first();
    await example.waitFor();
    await expectAccessible(page);
    await screenshots(page, 'home');

    await example.click();
    await page.getByRole('slider', { name: 'Timeline' }).waitFor();
  });

  it('a name and one click deal a hand against bots, also on plain http', async () => {
    const page = await open(site.lanUrl, { size: 'phone' });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);

    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Play the bots').click();
    await hand(page).waitFor();

    const id = matchIdOf(page);
    expect((await viewOf(id)).seats).toMatchObject([{ bot: true }, { bot: true }, { name: 'Ada', bot: false }]);

    await link(page, 'Nine Lives').click();
    await region(page, 'Your matches under way').getByRole('link', { name: /Mochi/ }).click();
    await hand(page).waitFor();
    expect(matchIdOf(page)).toBe(id);
  });

  it('a blank name is turned down before an account is made', async () => {
    const page = await open(site.url);
    await page.getByLabel('Your name').fill('   ');
    await button(page, 'Play the bots').click();

    expect(await page.getByLabel('Your name').evaluate((field) => field.validationMessage)).toMatch(/32 visible/);
    expect(await storedAccount(page)).toBeNull();
  });

  it('a host sets a table, shares it, manages its seats and starts with those present', async () => {
    const host = await open(`${site.lanUrl}/host`);
    await host.getByLabel('Zombie', { exact: true }).check();
    await host.getByLabel('5', { exact: true }).check();
    await host.getByLabel('Time for a move').selectOption('5 minutes');
    await host.getByLabel('Your name').fill('Ada');
    await expectAccessible(host);
    await screenshots(host, 'host');
    await button(host, 'Open the table').click();

    await button(host, 'Copy').click();
    await host.getByText('Link copied.').waitFor();
    const invitation = await host.getByLabel('Link to this room').inputValue();
    expect(invitation).toBe(host.url());

    const guest = await open(invitation, { size: 'phone' });
    await guest.getByLabel('Your name').fill('<b>Bo</b>');
    await expectAccessible(guest);
    await screenshots(guest, 'invited');
    await button(guest, 'Come in').click();
    await nextTable(host).getByText('<b>Bo</b>').waitFor();

    await button(host, 'Change the settings').click();
    await host.getByLabel('Hard').check();
    await expectAccessible(host);
    await screenshots(host, 'room-settings');
    await button(host, 'Save').click();
    await host.getByRole('dialog').waitFor({ state: 'detached' });
    await button(host, 'Add a bot').first().click();
    await nextTable(guest).getByText('Hard bot').waitFor();
    expect(await guest.getByRole('button', { name: /Remove|Add a bot|Start with/ }).count()).toBe(0);
    await expectAccessible(host);
    await screenshots(host, 'waiting-room');

    await button(host, 'Remove a bot').click();
    await button(host, 'Start with 2 players').click();

    await Promise.all([hand(host).waitFor(), hand(guest).waitFor()]);
    const room = (await call(site.url, 'GET', `/api/rooms/${invitation.split('/').at(-1)}`)).body;
    expect(room.settings.seats).toBe(5);
    expect(await viewOf(room.match)).toMatchObject({
      edition: 'zombie',
      clock: { turnMs: 300_000 },
      seats: [{ name: 'Ada' }, { name: '<b>Bo</b>' }],
    });
  });

  it('a guest whom the host removes is told so, and why the seat cannot be taken again', async () => {
    const account = await signUp(site.url, 'Ada');
    const address = `${site.url}/matches/${await lobbyOf(account, { visibility: 'unlisted' })}`;
    const [host, guest] = [await open(address, { account }), await open(address)];
    tolerate(guest, /403.*\/join/);
    await guest.getByLabel('Your name').fill('Bo');
    await button(guest, 'Take a seat').click();
    await seats(guest).getByText('Bo', { exact: true }).waitFor();

    await host.getByRole('button', { name: /Remove.*Bo/ }).click();
    await guest.getByText('You no longer have a seat').waitFor();
    await button(guest, 'Take a seat').click();

    await guest.getByText('The host has removed you from this table.').waitFor();
    expect((await viewOf(matchIdOf(host))).seats).toMatchObject([{ name: 'Ada' }]);
  });

  it('an open table is listed, and whoever is still typing when it starts watches', async () => {
    const host = await signUp(site.url, 'Early Bird');
    const id = await lobbyOf(host);
    const page = await open(site.url);
    await region(page, 'Open tables')
      .getByRole('link', { name: /2 seats free.*Early Bird/ })
      .click();
    await button(page, 'Take a seat').waitFor();

    await call(site.url, 'POST', `/api/matches/${id}/start`, { token: host.token, body: { fillWithBots: 'easy' } });

    await page.getByText('Watching', { exact: true }).waitFor();
    expect(await hand(page).count()).toBe(0);
    await screenshots(page, 'watching');
  });

  it('a guest can leave, and a host who closes the table tells those still there', async () => {
    const account = await signUp(site.url, 'Ada');
    const url = `${site.url}/matches/${await lobbyOf(account)}`;
    const host = await open(url, { account });
    const guest = await open(url, { account: await signUp(site.url, 'Bo') });
    await button(guest, 'Take a seat').click();
    await host.getByText('2 of 3 seats taken').waitFor();
    await button(guest, 'Leave the table').click();
    await host.getByText('1 of 3 seats taken').waitFor();

    await guest.goto(url);
    await button(host, 'Close the table').click();
    await button(host.getByRole('dialog'), 'Close the table').click();
    await heading(guest, 'This table is closed').waitFor();
    await guest.getByText('It was closed before the cards were dealt.').waitFor();
  });

  it('a live match can be rewound, and the Back button returns to the table', async () => {
    const { id, accounts, sockets } = await seatTable(site.url);
    const page = await open(`${site.url}/matches/${id}`, { account: accounts[0] });
    const backToLive = page.getByRole('button', { name: 'Back to live' });
    await button(page, 'Rewind').click();
    await backToLive.waitFor();
    await page.goBack();
    await button(page, 'Rewind').click();
    await backToLive.click();
    await hand(page).waitFor();
    expect(page.url()).toBe(`${site.url}/matches/${id}`);
    for (const socket of sockets) socket.close();
  });

  it('a rematch brings the players and the bots along', async () => {
    const { id, accounts, sockets } = await seatTable(site.url, { people: 2, bots: 1, edition: 'zombie' });
    const url = `${site.url}/matches/${id}`;
    const second = await open(url, { account: accounts[1] });
    await hand(second).waitFor();
    await Promise.all(sockets.map((socket) => playOut(socket, recklessly).then(socket.close)));
    await link(second, 'Watch the replay').click();
    await second.getByRole('slider', { name: 'Timeline' }).waitFor();

    const first = await open(url, { account: accounts[0] });
    await button(first, 'Rematch').click();
    await heading(first, 'Waiting room').waitFor();
    await second.getByRole('button', { name: /Join Player 0\s?’s rematch/ }).click();

    await Promise.all([hand(first).waitFor(), hand(second).waitFor()]);
    expect(matchIdOf(second)).toBe(matchIdOf(first));
    expect(matchIdOf(first)).not.toBe(id);
    expect(await viewOf(matchIdOf(first))).toMatchObject({
      edition: 'zombie',
      seats: [{ bot: true }, { name: 'Player 0' }, { name: 'Player 1' }],
    });
  });
});
