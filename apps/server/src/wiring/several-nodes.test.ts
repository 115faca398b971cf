import { once } from 'node:events';
import { redact } from '@ninelives/engine';
import pg from 'pg';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { readMetrics } from '../../test/metrics.ts';
import { startTestNode } from '../../test/nodes.ts';
import { startServerProcess } from '../../test/server-process.ts';
import { startDatabaseProxy } from '../../test/services/database-proxy.ts';
import { query } from '../../test/services/postgres.ts';
import { createStorage } from '../../test/storage.ts';
import { describeOnServers } from '../../test/suites.ts';
import { call, isAsked, openSocket, playOut, readLog, seatTable } from '../../test/wire.ts';

const DRAW = { type: 'draw' };
const RESTARTING = { code: 1012, reason: 'restarting' };

describeOnServers('several nodes', (servers) => {
  let env;
  beforeEach(async () => {
    const storage = await createStorage(servers);
    env = storage.env;
    onTestFinished(storage.remove);
  });

  async function inProcess(more = {}) {
    const node = await startTestNode({ ...env, ...more });
    onTestFinished(node.stop);
    return node;
  }

  async function asProcess(more = {}) {
    const server = await startServerProcess({ ...env, ...more });
    onTestFinished(server.kill);
    return server;
  }

  it('that start together migrate once and agree on the key', async () => {
    const nodes = await Promise.all([1, 2, 3, 4].map(() => inProcess()));

    expect(new Set(nodes.map(({ services }) => services.signer.key)).size).toBe(1);
    expect(await query(env.DATABASE_URL, 'select * from ratings_version')).toHaveLength(1);
  });

  it('serve one table, each player on another, and all see the same log', async () => {
    const urls = (await Promise.all([1, 2, 3].map(() => inProcess()))).map(({ url }) => url);
    const { id, sockets } = await seatTable(urls, { people: 3 });

    await Promise.all(sockets.map((socket) => playOut(socket)));

    const log = await readLog(urls[0], id);
    for (const { events, seat } of sockets) expect(events).toEqual(log.map((event) => redact(event, seat)));
  });

  it('play a move that is sent to both at once a single time, and with no bus learn of it from the database', async () => {
    const nodes = await Promise.all([1, 2, 3].map(() => inProcess({ NATS_URL: '' })));
    const { id, accounts, sockets } = await seatTable(nodes[0].url);
    const mover = sockets.find(isAsked);
    const twin = await openSocket(nodes[1].url, id, { token: accounts[mover.seat].token });
    const spectator = await openSocket(nodes[2].url, id);

    const answers = await Promise.all([mover, twin].map((socket) => socket.move(DRAW, { id: 'same' })));
    await spectator.until(({ view }) => view.seq === answers[0].seq);

    expect(answers[1]).toEqual({ ...answers[0], type: 'accepted' });
    expect(spectator.events.filter(({ by }) => by === 'player')).toHaveLength(1);
    expect((await readMetrics(nodes[2].url)).repaired_gaps_total).toBeGreaterThan(0);
  });

  it("give a frozen node's players their time again, but run the clock once it is dead", async () => {
    const [frozen, other] = await Promise.all([asProcess(), inProcess()]);
    const { id } = await seatTable(frozen.url, { clock: { turnMs: 5000 } });
    frozen.child.kill('SIGSTOP');
    const spectator = await openSocket(other.url, id);
    const dueEvents = () => spectator.events.filter(({ type, by }) => type === 'extended' || by === 'clock');

    await spectator.until(() => dueEvents().length > 0);
    expect(dueEvents()[0].type).toBe('extended');

    await frozen.kill();
    await spectator.until(() => dueEvents().some(({ by }) => by === 'clock'));
  });

  it('acknowledge a commit in flight before they send its socket elsewhere, and wait for no dead peer', async () => {
    const node = await inProcess();
    const { id, sockets } = await seatTable(node.url);
    const [mover, idle] = [sockets.find(isAsked), sockets.find((socket) => !isAsked(socket))];
    (await openSocket(node.url, id)).ws.pause();
    const blocker = new pg.Client(env.DATABASE_URL);
    await blocker.connect();
    await blocker.query('begin; select from heads for update');
    const answer = mover.move(DRAW);
    const blocked = "select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()";
    await expect.poll(() => query(env.DATABASE_URL, blocked)).toHaveLength(1);

    const stopped = node.stop();
    expect(await idle.until(({ closed }) => closed)).toEqual(RESTARTING);
    expect(await call(node.url, 'GET', '/readyz')).toMatchObject({ status: 503, body: { code: 'unavailable' } });
    await blocker.end();

    expect(await answer).toMatchObject({ type: 'accepted' });
    expect(await mover.until(({ closed }) => closed)).toEqual(RESTARTING);
    await stopped;
    await expect.poll(() => node.services.sessions.size).toBe(0);
  });

  it('leave on SIGTERM even while the database hangs, with the move in doubt unanswered', async () => {
    const proxy = await startDatabaseProxy(env.DATABASE_URL);
    onTestFinished(proxy.stop);
    const server = await asProcess({ DATABASE_URL: proxy.url });
    const mover = (await seatTable(server.url)).sockets.find(isAsked);
    proxy.stall();
    mover.send({ type: 'move', id: 'in doubt', prompt: mover.view.prompt.id, move: DRAW });
    await mover.ask('this follows the move, and needs no database');

    server.child.kill('SIGTERM');

    expect(await once(server.child, 'exit')).toEqual([0, null]);
    expect(await mover.until(({ closed }) => closed)).toEqual(RESTARTING);
    expect(mover.frames.filter(({ id }) => id === 'in doubt')).toEqual([]);
  });
});
