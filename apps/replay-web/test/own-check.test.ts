import { toJsonLines } from '@ninelives/events';
import { expect, it } from 'vitest';
import { fixtureLog, forged, STRANGER } from '../../../packages/engine/test/forgery.ts';
import { call, openSocket, PATIENT_CLOCK, playOut, readLog, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, useSite } from './browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

describeInBrowser("the player's own check", (open) => {
  const site = useSite();

  /** A page in a lobby whose last seat is for it. */
  async function atLobby() {
    const account = await signUp(site.url, 'Ada');
    const body = { edition: 'zombie', seats: 2, bots: 1, clock: PATIENT_CLOCK };
    const { id } = (await call(site.url, 'POST', '/api/matches', { token: account.token, body })).body;
    return { id, account, page: await open(`${site.lanUrl}/matches/${id}`, { account }) };
  }

  async function sitDown(page) {
    await button(page, 'Take a seat').click();
    await page.locator('[data-seq]').waitFor();
  }

  it('verifies on a LAN with no Internet, points out a second device and a new key, and warns of a swapped log', async () => {
    const { id, account, page } = await atLobby();
    await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'onLine', { get: () => false }));
    await page.reload();
    await sitDown(page);
    const secondDevice = await openSocket(site.url, id, { token: account.token });
    await playOut(secondDevice);
    secondDevice.close();

    await button(page, 'Verified, with a notice').click();
    await page.getByText(/no record of sending \d+ moves? made in your name/).waitFor();
    await page.getByText('the commitment that you saw before you joined').waitFor();
    await page.getByText('Every card and event that you were shown').waitFor();
    await expectAccessible(page);
    await screenshots(page, 'verified');

    await page.evaluate((key) => localStorage.setItem(`ninelives:keys:${location.origin}`, `["${key}"]`), STRANGER.key);
    await page.reload();
    await button(page, 'Sound, new server key').click();
    await page.getByText(STRANGER.key).waitFor();
    await screenshots(page, 'new-key');
    await button(page, 'Accept the new key').click();
    await page.getByText('It is sealed with the key of this server.').waitFor();

    const events = await readLog(site.url, id);
    const swapped = toJsonLines(forged(events, events[1], { name: 'Someone else' }));
    await page.route('**/log', (route) => route.fulfill({ body: swapped }));
    await page.reload();
    await button(page, 'Fault at event 2').click();
    await page.getByText('The log differs from what you were sent in play.').waitFor();
    await screenshots(page, 'other-history');

    await page.route('**/log', (route) => route.fulfill({ body: toJsonLines(fixtureLog('zombie')) }));
    await page.reload();
    await button(page, 'Fault at event 1').waitFor();
  });

  it('gives no notice on a device that never played the match, but does on one that was at the table', async () => {
    const { id, account } = await atLobby();
    await call(site.url, 'POST', `/api/matches/${id}/join`, { token: account.token });
    const onlooker = await open(`${site.url}/matches/${id}`, { account });
    const receipts = (page) =>
      page.evaluate((key) => JSON.parse(localStorage[key] ?? '{}').receipts?.length, `ninelives:record:${id}`);
    await expect.poll(() => receipts(onlooker)).toBe(1);
    const socket = await openSocket(site.url, id, { token: account.token });
    await playOut(socket);
    socket.close();
    await button(onlooker, 'Verified, with a notice').waitFor();

    const page = await open(`${site.url}/matches/${id}`, { account });
    await page.getByRole('button', { name: /^Verified/ }).click();

    expect(await page.getByRole('dialog').textContent()).not.toMatch(/no record of sending|shown in play/);
    await screenshots(page, 'verified-elsewhere');

    await page.keyboard.press('Escape');
    await button(page, 'Dispute').click();
    await page.getByRole('dialog').getByRole('textbox').fill('Was that fair?');
    await page.getByRole('dialog').locator('[type=submit]').click();
    await expect.poll(() => receipts(page)).toBe(1);
    await page.reload();
    expect(await page.getByRole('button', { name: /^Verified/ }).textContent()).toBe('Verified');
  });

  it('says in play that a receipt contradicts the table, and that a resumed match has gone another way', async () => {
    const { page } = await atLobby();
    let isLying = true;
    let cut;
    await page.routeWebSocket(/\/ws$/, (socket) => {
      cut = () => socket.close({ code: 1012 });
      socket
        .connectToServer()
        .onMessage((text) => socket.send(isLying ? text.replace(/"hash":"\w{8}/g, '"hash":"00000000') : text));
    });
    await page.reload();
    await sitDown(page);

    await page.getByText('The server signed another history than the one that it showed you.').waitFor();
    await screenshots(page, 'live-alarm');
    isLying = false;
    await cut();

    await page.getByText('The server has gone back to an earlier point of this match').waitFor();
    await screenshots(page, 'restored');
    await button(page, 'Try again').click();
    await page.locator('[data-seq]').waitFor();
  });
});
