import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { call, playOut, seatTable, signUp } from '../../server/test/wire.ts';
import { describeOnBothSites } from './both-sites.ts';
import { expectAccessible, screenshots, tolerate } from './browser.ts';
import { button, heading, storedAccount } from './finding.ts';

const CODE = 'Way-back code';

const dialog = (page) => page.getByRole('dialog');
const isSignedInAs = (page, name) => page.getByRole('banner').getByText(name, { exact: true }).waitFor();
const cookieOf = async (page) => (await page.context().cookies())[0]?.value;

/** What Safari does after a week without a visit. */
async function loseStorage(page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

async function signIn(scope, code) {
  await scope.getByLabel(CODE).fill(code);
  await button(scope, 'Sign in').click();
}

describeOnBothSites('an account that lasts', { NINELIVES_ADMIN_TOKEN: 'admin' }, (open, site) => {
  const as = ({ token }, method, path, body) => call(site.url, method, path, { token, body });
  const makeCode = async (account) => (await as(account, 'POST', '/api/me/recovery')).body.code;

  it('is carried from storage into a cookie, outlives that storage, and ends with signing out', async () => {
    const account = await signUp(site.url, 'Ada');
    const page = await open(`${site.url}/account`, { account });
    await expect.poll(() => cookieOf(page)).toBe(account.token);
    expect(await page.evaluate(() => document.cookie)).toBe('');

    await loseStorage(page);
    await isSignedInAs(page, 'Ada');
    expect(await storedAccount(page)).toEqual(account);

    await button(page, 'Sign out here').click();
    await dialog(page).getByText('you will lose this account').waitFor();
    await button(dialog(page), 'Sign out here').click();
    await heading(page, 'Played here before?').waitFor();
    expect([await cookieOf(page), await storedAccount(page)]).toEqual([undefined, null]);

    await page.getByLabel('Your name').fill('Bo');
    await button(page, 'That’s me').click();
    await expect.poll(() => cookieOf(page)).toBeDefined();
    await loseStorage(page);
    await isSignedInAs(page, 'Bo');
  });

  it('is not overwritten by a new one when the server could not be asked on arrival', async () => {
    const account = await signUp(site.url, 'Ada');
    const page = await open(`${site.url}/account`, { account });
    tolerate(page, /ERR_FAILED/);
    await expect.poll(() => cookieOf(page)).toBe(account.token);
    await page.route('**/api/session', (route) => route.abort(), { times: 3 });

    await loseStorage(page);
    await page.getByLabel('Your name').fill('Bo');
    await page.getByLabel('Your name').press('Enter');

    await isSignedInAs(page, 'Ada');
  });

  it('lends nothing to a page of another origin on the same host, to which the browser does send cookies', async () => {
    const { id, accounts } = await seatTable(site.url);
    const page = await open(`${site.url}/rules`, { account: accounts[0] });
    await expect.poll(() => cookieOf(page)).toBe(accounts[0].token);
    const neighbour = createServer((_request, response) => response.end('Hello'));
    await once(neighbour.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void neighbour.close());
    const foreign = await page.context().newPage();
    await foreign.goto(`http://127.0.0.1:${neighbour.address().port}`);

    const got = await foreign.evaluate(
      async ([url, match]) => {
        const ask = (method) =>
          fetch(`${url}/api/session`, { method, credentials: 'include', headers: { 'ninelives-session': '1' } }).then(
            ({ status }) => status,
            () => 'blocked',
          );
        const socket = new WebSocket(`${url.replace('http', 'ws')}/api/matches/${match}/ws`);
        socket.onopen = () => socket.send('{"type":"hello"}');
        const welcome = await new Promise((onmessage, onclose) => Object.assign(socket, { onmessage, onclose }));
        return [await ask('GET'), await ask('DELETE'), JSON.parse(welcome.data).seat];
      },
      [site.url, id],
    );

    expect(got).toEqual(['blocked', 'blocked', null]);
    expect(await cookieOf(page)).toBe(accounts[0].token);
  });

  it('is offered a way back after its first match, which signs in a new phone', async () => {
    const { id, accounts, sockets } = await seatTable(site.url);
    const page = await open(`${site.url}/matches/${id}`, { account: accounts[0], size: 'phone' });
    await button(page, 'Rewind').waitFor();
    await Promise.all(sockets.map((socket) => playOut(socket)));

    await button(page, 'Keep this account').waitFor();
    await screenshots(page, 'way-back-offer');
    await button(page, 'Keep this account').click();
    const code = await page.getByLabel(CODE).inputValue();
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
    expect(await readFile(await file.path(), 'utf8')).toContain(`${site.url}/account\n${code}`);
    await expectAccessible(page);
    await screenshots(page, 'way-back-code');
    await button(page, 'I have written it down').click();
    await button(page, 'Keep this account').waitFor({ state: 'detached' });

    const phone = await open(`${site.url}/account`, { size: 'phone' });
    tolerate(phone, /403/);
    await signIn(phone, code.slice(1));
    await phone.getByText('A code has 16 letters and digits').waitFor();
    await signIn(phone, '0000 0000 0000 0000');
    await phone.getByText('No account has that code').waitFor();
    await expectAccessible(phone);
    await screenshots(phone, 'way-back-sign-in');
    await signIn(phone, code.toLowerCase().replaceAll('-', ' '));
    await phone.getByText('Your code was made').waitFor();
    expect((await storedAccount(phone)).id).toBe(accounts[0].id);
    expect((await as(accounts[0], 'GET', '/api/me')).status).toBe(200);

    const home = await open(site.url, { account: accounts[1] });
    await button(home, 'Get my code').waitFor();
    await screenshots(home, 'way-back-home');
    await button(home, 'Not now').click();
    await button(home, 'Get my code').waitFor({ state: 'detached' });
  });

  it('comes back by a code from the admin, in place of a newer account only after a yes', async () => {
    const [ada, guest] = await Promise.all([signUp(site.url, 'Ada'), signUp(site.url, 'Guest')]);
    const { code } = (await as({ token: 'admin' }, 'POST', `/api/players/${ada.id}/recovery`)).body;

    const page = await open(`${site.url}/account`, { account: guest });
    await signIn(page, code);
    await button(page, 'Switch to Ada').click();
    await page.getByText('The admin issued your code').waitFor();

    await button(page, 'Make a new code').click();
    await button(dialog(page), 'Make a new code').click();
    await button(page, 'I have written it down').click();
    await page.getByText('Your code was made').waitFor();
    expect((await as({}, 'POST', '/api/recovery', { code })).status).toBe(403);
  });

  it('survives the loss of the answer to "Replace token", whether the player tries again or comes back later', async () => {
    const account = await signUp(site.url, 'Ada');
    const code = await makeCode(account);
    const page = await open(`${site.url}/account`, { account });
    tolerate(page, /ERR_FAILED|401/);
    await page.getByText('Your code was made').waitFor();

    async function replace({ isAnswerLost }) {
      await page.unrouteAll();
      const loseAnswer = (route) => route.fetch().then(() => route.abort());
      if (isAnswerLost) await page.route('**/api/me/token', loseAnswer);
      await button(page, 'Replace token').click();
      await page.getByLabel('Keep my way-back code').check();
      await screenshots(page, 'token-ask');
      await button(dialog(page), 'Replace token').click();
      await page.getByText(isAnswerLost ? 'The server is not answering' : 'Replaced.').waitFor();
    }

    await replace({ isAnswerLost: true });
    expect((await as(account, 'GET', '/api/me')).status).toBe(401);
    await replace({ isAnswerLost: false });
    const second = await storedAccount(page);
    expect((await as(second, 'GET', '/api/me')).body.id).toBe(account.id);

    await replace({ isAnswerLost: true });
    await page.unrouteAll();
    await page.reload();
    await expect
      .poll(async () => (await as({ token: await cookieOf(page) }, 'GET', '/api/me')).body.id)
      .toBe(account.id);

    const old = await open(`${site.url}/rules`, { account: second, size: 'phone' });
    tolerate(old, /401/);
    await heading(old, 'This device is signed out').waitFor();
    await screenshots(old, 'signed-out');
    await signIn(old, code);
    await dialog(old).waitFor({ state: 'detached' });
    expect((await as(await storedAccount(old), 'GET', '/api/me')).body.id).toBe(account.id);
  });

  it('can be downloaded and erased, and then its name leaves the pages of others', async () => {
    const { id, accounts, sockets } = await seatTable(site.url);
    await Promise.all(sockets.map((socket) => playOut(socket)));
    const [leaver, opponent] = accounts;
    const replay = await open(`${site.url}/matches/${id}`, { account: opponent });
    await replay.getByText(leaver.name).first().waitFor();
    const page = await open(`${site.url}/account`, { account: leaver, size: 'phone' });
    tolerate(page, /401/);

    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
    const { data } = JSON.parse(await readFile(await file.path(), 'utf8'));
    expect(data).toMatchObject({ account: [{ name: leaver.name }], matches: [{ id }] });
    await button(page, 'Erase my account').click();
    expect(await button(page, 'Erase for good').isDisabled()).toBe(true);
    await page.getByLabel('I know that nobody can undo this').check();
    await expectAccessible(page);
    await screenshots(page, 'erase-ask');
    await button(page, 'Erase for good').click();
    await heading(page, 'Your account is erased').waitFor();
    expect([await cookieOf(page), await storedAccount(page)]).toEqual([undefined, null]);

    await expect.poll(() => replay.getByText(leaver.name).count()).toBe(0);
    await replay.getByText('Former player').first().waitFor();
    await replay.getByRole('button', { name: 'Verified' }).waitFor();
    await page.goto(`${site.url}/matches/${id}`);
    await heading(page, 'This replay is private').waitFor();
    await screenshots(page, 'log-withheld');
  });
});
