import { once } from 'node:events';
import { createServer } from 'node:http';
import { actionAt, actionsOf } from '@ninelives/engine';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { playOut, readLog, seatTable } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSite } from './browser.ts';
import { button, expectText } from './table-page.ts';
import { expectSeq, timeline } from './viewer.ts';

describeInBrowser('a shared replay', (open) => {
  const site = useSite();
  let table;
  /** Where each of the first draws ends. */
  let stops;

  beforeAll(async () => {
    table = await seatTable(site.url, { people: 3 });
    await Promise.all(table.sockets.map((socket) => playOut(socket)));
    const log = await readLog(site.url, table.id);
    stops = log.filter(({ type }) => type === 'drew').map(({ seq }) => actionAt(actionsOf(log), seq).to);
  });

  it("carries its author's notes as text, and keeps later ones back until they are reached", async () => {
    const author = await open(`${site.url}/matches/${table.id}`, { account: table.accounts[0] });
    async function write(at, opener, text) {
      await author.goto(`/matches/${table.id}?at=${at}&seat=0`);
      await button(author, opener).click();
      await author.getByLabel('Your note').fill(text);
      await button(author, 'Save').click();
      await author.getByRole('dialog').waitFor({ state: 'detached' });
    }
    await write(stops[0], 'Add a note', 'A first thought');
    await write(stops[0] - 1, 'Edit the note', '<img src=x> What would you do?');
    await write(stops[1], 'Add a note', 'This is the answer.');
    await author.getByRole('tab', { name: 'Notes' }).click();
    await screenshots(author, 'notes-own');
    await button(author, 'Share your notes').click();
    const link = await author.getByRole('dialog').getByRole('textbox').inputValue();

    const reader = await open(link, { size: 'phone' });
    const notes = reader.getByRole('tabpanel', { name: 'Notes' });
    await expectText(notes).toMatch(/^Notes by Player 0 .* <img src=x> What would you do\? One more note further on/);
    expect(await reader.getByRole('main').innerText()).not.toContain('the answer');
    await expectAccessible(reader);
    await screenshots(reader, 'notes-shared');

    await button(reader, 'Close the sheet').click();
    await reader.setViewportSize({ width: 360, height: 640 });
    const caption = reader.getByRole('region', { name: 'Replay controls' }).getByRole('status');
    await expectText(caption).toContain('Player 0: <img src=x> What would you do?');
    const cutOff = () => caption.locator('> div').evaluate((text) => text.scrollHeight - text.clientHeight);
    await expect.poll(cutOff).toBe(0);

    await reader.setViewportSize({ width: 390, height: 844 });
    await reader.getByRole('tab', { name: 'Notes' }).click();
    await button(reader, 'One more note further on').click();
    await expectSeq(reader, stops[1]);
    await expectText(notes).toContain('This is the answer.');

    await author.keyboard.press('Escape');
    await button(author, 'Remove all').click();
    await button(author.getByRole('dialog'), 'Remove all').click();
    await button(author, 'Add a note').waitFor();
    tolerate(reader, /404/);
    await reader.reload();
    await reader.getByText('Their author may have removed them.').waitFor();
  });

  it('plays inside another site, where nothing else of this one may show', async () => {
    const page = await open(`${site.url}/matches/${table.id}?at=${stops[0]}&seat=spectator`);
    await page.getByRole('button', { name: /^Share/ }).click();
    const code = await page.getByLabel('Embed it in another site').inputValue();
    await screenshots(page, 'embed-code');
    const html = `<!doctype html><title>A blog</title>${code}<iframe id="app" src="${site.url}/account"></iframe>`;
    const blog = createServer((_request, response) => response.setHeader('content-type', 'text/html').end(html));
    await once(blog.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => blog.close());
    tolerate(page, /another origin: http:\/\/127\.0\.0\.1|frame-ancestors|ERR_BLOCKED_BY_RESPONSE/);

    await page.goto(`http://127.0.0.1:${blog.address().port}`);

    const frame = page.frameLocator('iframe[title]');
    await expectSeq(frame, stops[0]);
    await button(frame, 'Step forward').click();
    expect(Number(await timeline(frame).inputValue())).toBeGreaterThan(stops[0]);
    expect(await frame.getByRole('link').allInnerTexts()).toEqual(['Open in Nine Lives']);
    expect(await page.frameLocator('#app').locator('#root').count()).toBe(0);
    await page.goto(`${site.url}/embed/${table.id}?at=${stops[0]}`);
    await timeline(page).waitFor();
    await expectAccessible(page);
    await screenshots(page, 'embed');
  });
});
