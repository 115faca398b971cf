import { readFile } from 'node:fs/promises';
import { readLog, verifyLog } from '@ninelives/engine';
import { toJsonLines } from '@ninelives/events';
import { expect, it } from 'vitest';
import { fixtureLog, forged } from '../../../packages/engine/test/forgery.ts';
import { isAsked, playOut, seatTable, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, speak, tolerate, useSite } from './browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

describeInBrowser('auditing', (open) => {
  const site = useSite();

  it('a forged file shows what is wrong and leads to the step, and a stranger’s seal is called that', async () => {
    const log = fixtureLog('zombie');
    const drew = log.findLast((event) => event.type === 'drew' && event.card === 'exploding-kitten');
    const page = await open(`${site.url}/open`);
    const pick = (events) =>
      page.setInputFiles('input[type=file]', {
        name: 'log',
        mimeType: 'text/plain',
        buffer: Buffer.from(toJsonLines(events)),
      });

    await pick(log);
    await button(page, 'Sound, unknown signer').waitFor();
    await page.goto('/open');
    await pick(forged(log, drew, { card: 'skip' }));
    await button(page, `Fault at event ${drew.seq}`).click();

    expect(await page.getByRole('dialog').locator('dd').allInnerTexts()).toEqual([
      'card',
      '"exploding-kitten"',
      '"skip"',
    ]);
    await screenshots(page, 'fault');
    await button(page, `Go to event ${drew.seq}`).click();
    await expect.poll(() => page.getByRole('slider').inputValue()).toBe(`${drew.seq}`);
  });

  it('a player disputes an action, and a new moderator weighs the evidence, rules and exports the case', async () => {
    const table = await seatTable(site.url);
    const socket = table.sockets.find(isAsked);
    const prompt = socket.view.prompt.id;
    for (const _click of ['first', 'second']) await socket.move({ type: 'draw' }, { prompt });
    const player = await open(`${site.url}/matches/${table.id}?at=6`, { account: table.accounts[socket.seat] });
    await button(player, 'Dispute').click();
    await player.getByLabel('What happened?').selectOption('I never played that');
    await player.getByLabel('In your own words').fill('<b>My cat</b> sat on the phone.');
    await expectAccessible(player);
    await button(player, 'Open the dispute').click();
    await player.getByRole('link', { name: 'See the case' }).click();
    await player.getByText('it opens when the match ends').waitFor();
    await screenshots(player, 'case-in-play');
    await Promise.all(table.sockets.map((seat) => playOut(seat)));
    await player.getByRole('tab', { name: 'Evidence' }).waitFor();
    expect(await button(player, 'Record the ruling').count()).toBe(0);
    await player.close();

    const page = await open(`${site.url}/disputes`, { account: await signUp(site.url, 'Judge') });
    tolerate(page, /403/);
    await page.getByText('No dispute is waiting').waitFor();
    await page.getByText('Manage moderators').click();
    await page.getByLabel('Admin token').fill('a guess');
    await button(page, 'Unlock').click();
    await page.getByText('That is not the admin token.').waitFor();
    await page.getByLabel('Admin token').fill(/shown only this once: (\w+)/.exec(site.server.output())[1]);
    await button(page, 'Unlock').click();
    await button(page, 'Make moderator').click();
    await page.getByText('<b>My cat</b> sat on the phone.').waitFor();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'I never played that' }).click();
    await page.getByText('this move was sent with the token of').waitFor();
    await page.getByText('Every refused move').click();
    await page.getByText('it was a double click').first().waitFor();
    await button(page, 'Verified').waitFor();
    await page.getByText('Void', { exact: true }).click();
    await page.getByLabel('Note').fill('Cats may not play.');
    await button(page, 'Record the ruling').click();
    await page.getByRole('article').getByText('Judge').waitFor();
    await expectAccessible(page);

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the case').click()]);
    const exported = await readFile(await download.path());
    expect(JSON.parse(exported).dispute).toMatchObject({ status: 'void', rulings: [{ note: 'Cats may not play.' }] });
    expect(verifyLog(readLog(exported)).sound).toBe(true);

    await speak(page, 'fa');
    await page.getByText('این حرکت با توکن').waitFor();
  });
});
