import { afterAll, beforeAll, expect, it } from 'vitest';
import { startServerProcess } from '../../server/test/server-process.ts';
import { eventually } from '../../server/test/services/local.ts';
import { createStorage } from '../../server/test/storage.ts';
import { describeOnBoth } from '../../server/test/suites.ts';
import { call, playOut, seatTable } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, tolerate } from './browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const figure = (page, label) => page.locator('dl > div', { hasText: label }).locator('dd').textContent();
const notice = (page) => page.getByRole('complementary', { name: 'From whoever runs this server' });

// The admin works on one node, and everyone else is on the other.
describeOnBoth('the operator’s desk', (servers) => {
  let [storage, first, second, link, table] = [];

  beforeAll(async () => {
    storage = await createStorage(servers);
    const env = { ...storage.env, ...(servers && { NINELIVES_ADMIN_TOKEN: 'chosen' }) };
    first = await startServerProcess(env);
    second = servers ? await startServerProcess(env) : first;
    await eventually(() => expect(first.output()).toContain('/desk'));
    link = /http\S+\/desk\S*/.exec(first.output())[0] + (servers ? '#admin=chosen' : '');
    table = await seatTable(second.url);
  });
  afterAll(async () => {
    await Promise.all([...new Set([first, second])].map((server) => server?.stop()));
    await storage?.remove();
  });

  describeInBrowser('in the browser', (open) => {
    it('makes the first moderator from the console’s link, gives a lost account a code, and locks again', async () => {
      const desk = await open(link);
      tolerate(desk, /403/);
      await desk.getByLabel('Your name').fill('Olga');
      expect(desk.url()).toBe(`${first.url}/desk`);
      await screenshots(desk, 'desk-first');
      await button(desk, 'Become the first moderator').click();

      await button(desk, 'Become the first moderator').waitFor({ state: 'detached' });
      await desk.getByRole('region', { name: 'Moderators' }).getByRole('link', { name: 'Olga' }).waitFor();
      const { token } = await desk.evaluate(() => JSON.parse(localStorage.getItem('ninelives.account')));
      expect((await call(second.url, 'GET', '/api/disputes', { token })).body.moderator).toBe(true);
      await expect.poll(() => figure(desk, 'Players online')).toBe('3');
      expect([await figure(desk, 'Live matches'), await figure(desk, 'Last backup')]).toEqual(['1', 'None yet']);
      await expectAccessible(desk);

      const [lost] = table.accounts;
      await desk.getByLabel('Their profile link or id').fill(`${first.url}/players/${lost.id}`);
      await button(desk, 'Issue a code').click();
      await button(desk.getByRole('dialog'), 'Issue a code').click();
      const code = await desk.getByLabel('Way-back code').inputValue();
      expect((await call(second.url, 'POST', '/api/recovery', { body: { code } })).body.id).toBe(lost.id);
      await button(desk, 'Done').click();

      await button(desk, 'Lock the desk').click();
      await desk.reload();
      await desk.getByLabel('Admin token').fill('a guess');
      await button(desk, 'Unlock').click();
      await desk.getByText('That is not the admin token.').waitFor();
    });

    it('says what to paste when a player’s name is typed in place of their id', async () => {
      const desk = await open(link);
      tolerate(desk, /404/);

      await desk.getByLabel('Player', { exact: true }).fill('Olga');
      await button(desk, 'Make moderator').click();
      await desk.getByLabel('Their profile link or id').fill('Olga');
      await button(desk, 'Issue a code').click();
      await expect.poll(() => desk.getByRole('alert').getByText('No player has that id.').count()).toBe(2);
    });

    it('announces maintenance on every open page, and stops new matches by name', async () => {
      const player = await open(`${second.url}/matches/${table.id}`, { account: table.accounts[0], size: 'phone' });
      const stranger = await open(second.url);
      tolerate(stranger, /409/);
      const desk = await open(link);

      await desk.getByLabel('Announcement').fill('<b>Back</b> in ten minutes');
      await desk.getByLabel('Maintenance begins').fill('2040-03-04T21:30');
      await button(desk, 'Announce').click();
      await button(desk, 'Stop new matches').click();

      for (const page of [player, stranger]) {
        await notice(page).getByText('New matches are stopped').waitFor();
        await notice(page).getByText('<b>Back</b> in ten minutes').waitFor();
        await notice(page).getByText('Mar 4, 2040, 9:30').waitFor();
      }
      await screenshots(player, 'desk-notice-table');
      await screenshots(desk, 'desk');
      await button(player, 'Put this notice away').click();
      await notice(player).waitFor({ state: 'detached' });
      await stranger.getByLabel('Your name').fill('Sam');
      await button(stranger, 'Play the bots').click();
      await stranger.getByRole('alert').getByText('has stopped new matches for maintenance').waitFor();
      await expectAccessible(stranger);

      await button(desk, 'Take it down').click();
      await button(desk, 'Allow new matches').click();
      await notice(stranger).waitFor({ state: 'detached' });
      await button(stranger, 'Play the bots').click();
      await stranger.waitForURL(/\/(matches|r)\//);
    });

    it('closes the door on pages, previews and embeds, and opens it to an invitation until that is withdrawn', async () => {
      await Promise.all(table.sockets.map((socket) => playOut(socket)));
      const preview = async () => (await call(second.url, 'GET', `/matches/${table.id}`)).body;
      await expect.poll(preview).toContain('Player 0');
      const stranger = await open(`${second.url}/matches`, { size: 'phone' });
      tolerate(stranger, /40[13]/);
      await stranger.getByText('Player 0').first().waitFor();
      const desk = await open(link);

      await button(desk, 'Make it invite-only').click();

      await stranger.getByRole('heading', { name: 'By invitation only' }).waitFor();
      expect(await stranger.getByText('Player 0').count()).toBe(0);
      expect(await preview()).not.toContain('Player 0');
      await expectAccessible(stranger);
      await screenshots(stranger, 'door');
      await stranger.goto(`/embed/${table.id}`);
      await stranger.getByText('This match cannot be shown.').waitFor();

      await desk.getByLabel('Whom is it for?').fill('The club');
      await desk.getByLabel('People').selectOption('10');
      await button(desk, 'Make an invitation').click();
      const invitation = (await desk.getByLabel('Link of the invitation').inputValue()).replace(first.url, second.url);
      await desk.keyboard.press('Escape');
      const guest = await open(invitation.slice(0, -1));
      tolerate(guest, /40[13]/);
      await guest.getByLabel('Your name').fill('Gil');
      await button(guest, 'Come in').click();
      await guest.getByText('This invitation no longer works').waitFor();
      await guest.goto(invitation);
      await guest.getByText('This invitation no longer works').waitFor({ state: 'detached' });
      await button(guest, 'Come in').click();
      await button(guest, 'Play the bots').waitFor();
      await desk.getByText('Used: 1 of 10.').waitFor();
      await screenshots(desk, 'desk-closed');

      const { token } = await guest.evaluate(() => JSON.parse(localStorage['ninelives.account']));
      const room = await call(second.url, 'POST', '/api/rooms', { token, body: { edition: 'original', seats: 2 } });
      await guest.goto(`/r/${room.body.id}/tv`);
      await guest.getByRole('heading', { name: /Gil.*room/ }).waitFor();
      await stranger.goto('/account');
      await stranger.getByRole('link', { name: 'I am new, and have an invitation' }).waitFor();
      expect(await stranger.getByLabel('Your name').count()).toBe(0);

      await desk.getByRole('button', { name: /^Withdraw/ }).click();
      await desk.getByText('The club').waitFor({ state: 'detached' });
      await stranger.goto('/matches');
      await stranger.getByLabel('Invitation', { exact: true }).fill(invitation);
      await stranger.getByLabel('Your name').fill('Late');
      await button(stranger, 'Come in').click();
      await stranger.getByText('This invitation no longer works').waitFor();

      await button(desk, 'Open it to everyone').click();
      await stranger.getByText('Player 0').first().waitFor();
    });
  });
});
