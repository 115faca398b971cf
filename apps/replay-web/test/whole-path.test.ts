import { fold } from '@ninelives/engine';
import { beforeAll, expect, it } from 'vitest';
import { startServerProcess } from '../../server/test/server-process.ts';
import { playOut, readLog, seatTable } from '../../server/test/wire.ts';
import { describeInBrowser } from './browser.ts';
import { useSite } from './site.ts';
import { drawingOf, expectSeq, walk } from './viewer.ts';

const EDITIONS = ['original', 'zombie'];

/** Two socket clients and two bots play a match to its end. */
async function playMatch(url, edition) {
  const { id, sockets } = await seatTable(url, { people: 2, bots: 2, edition });
  await Promise.all(sockets.map((socket) => playOut(socket)));
  for (const socket of sockets) socket.close();
  return { edition, id, heard: sockets[0].events, winner: sockets[0].view.winner };
}

describeInBrowser('after the server is killed and started again', (open) => {
  const site = useSite();
  let matches = [];

  beforeAll(async () => {
    matches = await Promise.all(EDITIONS.map((edition) => playMatch(site.url, edition)));
    await site.server.kill();
    site.server = await startServerProcess(site.storage.env);
  });

  it.each(EDITIONS)('the %s match that was played over sockets replays in the browser', async (played) => {
    const { id, heard, winner } = matches.find(({ edition }) => edition === played);
    const log = await readLog(site.server.url, id);
    expect(log.map(({ hash }) => hash)).toEqual(heard.map(({ hash }) => hash));
    const page = await open(`${site.server.url}/matches/${id}`);
    await page.getByRole('button', { name: 'Verified' }).waitFor();

    const drawings = (await walk(page)).map(({ drawing }) => drawing);

    expect(drawings).toEqual(drawings.map(({ seq }) => drawingOf(fold(log.slice(0, seq)))));
    expect(drawings.at(-1).seq).toBe(log.length);
    const lastLine = await page.locator('[aria-current=step]').textContent();
    expect(lastLine).toContain(`${fold(log).seats[winner].name} is the last one standing`);

    await expect.poll(() => page.url()).toContain(`?at=${log.length}`);
    await page.reload();
    await expectSeq(page, log.length);
  });
});
