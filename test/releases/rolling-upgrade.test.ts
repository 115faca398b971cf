// A node of a release and one of today serve one database, as they do in the middle of an upgrade.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readLog as parseLog, verifyLog } from '@ninelives/engine';
import pg from 'pg';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ninelives, startServerProcess } from '../../apps/server/test/server-process.ts';
import { createStorage } from '../../apps/server/test/storage.ts';
import { describeOnServers } from '../../apps/server/test/suites.ts';
import { call, isAsked, openSocket, playOut, seatTable } from '../../apps/server/test/wire.ts';
import { RELEASES, unpackServer } from './kept-build.ts';

function upgradeFrom(release, servers) {
  let folder, storage, database, old, current, begun;
  const startOld = () => startServerProcess(storage.env, { cli: join(folder, 'cli.js') });
  const get = async (node, path) => (await call(node.url, 'GET', path)).body;
  const rows = async (text, ...values) => (await database.query(text, values)).rows;
  const resultsOf = (id) => rows('select rated, place from results where match_id = $1 order by place', id);
  const RATED = [1, 2].map((place) => ({ rated: true, place }));

  async function expectOneSoundLog(id) {
    const [one, other] = await Promise.all([old, current].map((node) => get(node, `/api/matches/${id}/log`)));
    expect(one).toBe(other);
    expect(verifyLog(parseLog(Buffer.from(one)), await get(old, '/api/key'))).toMatchObject({ sound: true });
  }

  async function vote({ id, accounts }, motion) {
    for (const { token } of accounts)
      await call(current.url, 'POST', `/api/matches/${id}/votes`, { token, body: { motion } });
  }

  beforeAll(async () => {
    folder = unpackServer(release);
    storage = await createStorage(servers);
    old = await startOld();
    begun = await seatTable(old.url);
    await begun.sockets.find(isAsked).move({ type: 'draw' });
    current = await startServerProcess(storage.env);
    database = new pg.Client(storage.env.DATABASE_URL);
    await database.connect();
  });

  afterAll(async () => {
    await Promise.all([old?.stop(), current?.stop(), database?.end()]);
    await storage?.remove();
    rmSync(folder, { recursive: true });
  });

  it('goes on with a match that began before it, with a player on each node', async () => {
    begun.sockets[1].close();
    const moved = await openSocket(current.url, begun.id, { token: begun.accounts[1].token });

    await Promise.all([begun.sockets[0], moved].map((socket) => playOut(socket)));

    await expectOneSoundLog(begun.id);
    await expect.poll(() => resultsOf(begun.id)).toEqual(RATED);
  });

  it.each(['old', 'new'])('plays a match that is made on the %s node and joined on the other', async (maker) => {
    const { id, sockets } = await seatTable(maker === 'old' ? [old.url, current.url] : [current.url, old.url]);

    await Promise.all(sockets.map((socket) => playOut(socket)));

    await expectOneSoundLog(id);
    await expect.poll(() => resultsOf(id)).toEqual(RATED);
  });

  // The rest is about what 0.1.0 does not know.
  if (release !== '0.1.0') return;

  it('plays Party on the new node, and the old one leaves it alone', async () => {
    const { id, sockets } = await seatTable(current.url, { edition: 'party' });

    await Promise.all(sockets.map((socket) => playOut(socket)));

    await expect.poll(() => resultsOf(id)).toEqual(RATED);
    expect((await call(old.url, 'GET', '/readyz')).status).toBe(200);
  });

  it('lets no move past a pause by way of the old node', async () => {
    const table = await seatTable(old.url);
    const mover = table.sockets.find(isAsked);
    const { seq } = mover.view;
    await vote(table, 'pause');

    expect(await mover.move({ type: 'draw' }).catch(() => null)).not.toMatchObject({ type: 'accepted' });
    expect(await rows('select seq from heads where match_id = $1', table.id)).toEqual([{ seq }]);
  });

  it('counts a match that was ended early for nothing, even if the old node comes to it first', async () => {
    const [ended, usual] = [await seatTable(current.url), await seatTable(old.url)];
    await vote(ended, 'end');
    await ended.sockets[0].until(({ view }) => view.status === 'finished');
    await current.stop();
    // As if the new node had stopped before it could count the match.
    await rows('insert into untallied_matches values ($1) on conflict do nothing', ended.id);

    await Promise.all(usual.sockets.map((socket) => playOut(socket)));
    await get(old, '/api/leaderboards/original');

    await expect.poll(() => resultsOf(usual.id)).toEqual(RATED);
    expect(await resultsOf(ended.id)).toEqual([]);
  });

  it('leaves a database that passes an audit, and on which the old release no longer starts', async () => {
    await old.stop();

    expect(await ninelives(storage.env, 'audit')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('sound: 6'),
    });
    await expect(startOld()).rejects.toThrow('newer release');
  });
}

for (const release of RELEASES) {
  describeOnServers(`a rolling upgrade from ${release}`, (servers) => upgradeFrom(release, servers));
}
