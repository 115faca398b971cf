import { expect, it } from 'vitest';
import { call, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, speak, useSharedSite } from './browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (page, label) => page.getByLabel(label, { exact: true }).check();
const boxesOn = (page) => page.getByRole('group', { name: 'Edition' }).locator('label').allInnerTexts();

describeInBrowser('choosing the rules', (open) => {
  const site = useSharedSite();
  const roomAt = async (page) => (await call(site.url, 'GET', `/api/rooms/${page.url().split('/').at(-1)}`)).body;

  it('a host of ten is offered what fits, is told what to change, and finds a saved set again', async () => {
    const page = await open(`${site.url}/host`, { size: 'phone', account: await signUp(site.url, 'Ada') });
    await choose(page, '10');
    expect(await boxesOn(page)).toEqual(['Party Pack', 'Zombie for ten']);
    await choose(page, 'Add Imploding Kittens');
    await screenshots(page, 'host-ten');

    await page.locator('summary').click();
    await choose(page, 'Mix a deck of your own');
    await page.getByRole('textbox', { name: 'Skip', exact: true }).fill('۱۵۰');
    await page.getByText('The deck has 260 cards, and may have 200. Take 60 out.').waitFor();
    await expectAccessible(page);
    await screenshots(page, 'host-house-rules');
    await speak(page, 'fa');
    await page.getByText('۶۰ کارت کم کنید').waitFor();
    await speak(page, 'en');
    await page.getByRole('textbox', { name: 'Skip', exact: true }).fill('2');
    await button(page, 'One Clone more').click();
    await page.getByLabel('Attacks stack').uncheck();
    await button(page, 'Save this set').click();

    await page.reload();
    await button(page, 'Your saved set: Party Pack, 10 seats').click();
    await button(page, 'Open the table').click();
    await page.getByText('Attacks do not stack', { exact: true }).waitFor();
    for (const taken of [2, 3, 4]) {
      await button(page, 'Add a bot').first().click();
      await page.getByText(`${taken} of 10 seats taken`).waitFor();
    }
    expect((await roomAt(page)).settings).toMatchObject({
      edition: 'party',
      packs: ['imploding'],
      houseRules: { attacksStack: false, deck: { skip: 2, clone: 1 } },
    });
    await expectAccessible(page);
    await screenshots(page, 'waiting-ten');

    await page.getByRole('link', { name: 'Read the rules' }).click();
    await page.getByText('Pick any living player: they take two turns').waitFor();
    await page.getByText('Drawn face down, it costs nothing').waitFor();
    await expectAccessible(page);
    await screenshots(page, 'rules-house');

    await page.goBack();
    await button(page, 'Start with 4 players').click();
    await page.getByTitle('House rules').click();
    await page.getByRole('dialog').getByText('Attacks do not stack', { exact: true }).waitFor();
    await screenshots(page, 'table-house-rules');
  });

  it('a table does not offer to start at a size that its deck cannot deal', async () => {
    const account = await signUp(site.url, 'Bo');
    // Two seats play with the paw cards, which these cats are, and three with the others.
    const houseRules = { handSize: 8, deck: { 'cat-o-lantern': 0, 'de-cat-ipated': 0 } };
    const body = { edition: 'zombie', seats: 3, bots: 2, houseRules };
    const { id } = (await call(site.url, 'POST', '/api/matches', { token: account.token, body })).body;
    const page = await open(`${site.url}/matches/${id}`, { account });

    await page.getByText('This deck has too few cards for 2 players.').waitFor();
    expect(await page.getByRole('button', { name: /^Start with/ }).count()).toBe(0);
  });
});
