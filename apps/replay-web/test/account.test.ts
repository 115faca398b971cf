import { expect, it } from 'vitest';
import { call, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSite } from './browser.ts';
import { button, heading, storedAccount } from './finding.ts';

describeInBrowser('an account', (open) => {
  const site = useSite();
  const whoHas = (token) => call(site.url, 'GET', '/api/me', { token });
  const linkTo = ({ token }) => `${site.url}/account#token=${token}`;

  it('moves to another device by a link whose token reaches no address that the server sees', async () => {
    const account = await signUp(site.url, 'Ada');
    const laptop = await open(`${site.url}/account`, { account });
    await button(laptop, 'Show my link').waitFor();
    await expectAccessible(laptop);
    await screenshots(laptop, 'account');
    await button(laptop, 'Show my link').click();
    const address = await laptop.getByRole('textbox', { name: 'Your account link' }).inputValue();
    await expectAccessible(laptop);
    await screenshots(laptop, 'account-link');
    expect(address.split('#')).toEqual([`${site.url}/account`, `token=${account.token}`]);

    const phone = await open(address, { size: 'phone' });
    await button(phone, 'Save name').waitFor();
    expect(await storedAccount(phone)).toEqual(account);
    expect(phone.url()).toBe(`${site.url}/account`);
  });

  it('is replaced by the one in a link only after a yes', async () => {
    const [ada, bo] = await Promise.all([signUp(site.url, 'Ada'), signUp(site.url, 'Bo')]);
    const page = await open(linkTo(bo), { account: ada });
    await heading(page, 'Switch accounts?').waitFor();
    await screenshots(page, 'account-switch');
    await button(page, 'Stay Ada').click();
    await button(page, 'Save name').waitFor();
    expect(await storedAccount(page)).toEqual(ada);

    await page.goto(linkTo(bo));
    await button(page, 'Switch to Bo').click();
    await button(page, 'Save name').waitFor();
    expect(await storedAccount(page)).toEqual(bo);
  });

  it('is left alone by a dead link', async () => {
    const account = await signUp(site.url, 'Ada');
    const page = await open(linkTo({ token: 'cut-sho' }), { account });
    tolerate(page, /401/);
    await heading(page, 'That link no longer works').waitFor();
    expect(await storedAccount(page)).toEqual(account);
  });

  it('can be renamed, and its other devices follow', async () => {
    const account = await signUp(site.url, 'Ada');
    const page = await open(`${site.url}/account`, { account });
    await page.getByLabel('Your name').fill('  آدا ');
    await button(page, 'Save name').click();
    await page.getByText('Saved.').waitFor();
    expect((await whoHas(account.token)).body.name).toBe('آدا');

    const other = await open(`${site.url}/rules`, { account });
    await other.getByRole('banner').getByText('آدا').waitFor();
  });

  it('can replace its token, which signs its other devices out', async () => {
    const account = await signUp(site.url, 'Ada');
    const page = await open(`${site.url}/account`, { account });
    await button(page, 'Replace token').click();
    await button(page.getByRole('dialog'), 'Replace token').click();
    await page.getByText('Replaced.').waitFor();
    expect((await whoHas(account.token)).status).toBe(401);
    expect((await whoHas((await storedAccount(page)).token)).body.id).toBe(account.id);

    const other = await open(site.url, { account });
    tolerate(other, /401/);
    await heading(other, 'This device is signed out').waitFor();
    expect(await storedAccount(other)).toEqual(account);
    await button(other, 'Start as a new player').click();
    await other.getByLabel('Your name').waitFor();
    await other.getByText('All quiet').waitFor();
    await other.getByText('Bot match').first().waitFor();
  });
});
