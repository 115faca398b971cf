import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readMetrics } from '../../../test/metrics.ts';
import { startTestNode, useNode } from '../../../test/nodes.ts';
import { startDatabaseProxy } from '../../../test/services/database-proxy.ts';
import { query } from '../../../test/services/postgres.ts';
import { createStorage } from '../../../test/storage.ts';
import { describeOnServers } from '../../../test/suites.ts';
import { call, isAsked, openSocket, playOut, readLog, seatTable } from '../../../test/wire.ts';
import { isOutage } from '../../platform/storage/errors.ts';

describe('metrics', () => {
  const node = useNode();

  it('count what a match did', async () => {
    const { id, sockets } = await seatTable(node.url, { people: 1, bots: 1 });
    await sockets[0].move({ type: 'draw' }, { prompt: 999 });
    await playOut(sockets[0]);
    await openSocket(node.url, id, { token: 'wrong' });
    const log = await readLog(node.url, id);
    const movesBy = (mover) => log.filter(({ by }) => by === mover).length;
    await expect.poll(() => node.services.sessions.size).toBe(1);

    const metrics = await readMetrics(node.url);

    expect(metrics).toMatchObject({
      'moves_total{by="player"}': movesBy('player'),
      'moves_total{by="bot"}': movesBy('bot'),
      'moves_total{by="clock"}': 0,
      'socket_closes_total{reason="bad-token"}': 1,
      'http_responses_total{status="201"}': 2,
      conflicts_total: 0,
      sockets: 1,
      overdue_matches: expect.any(Number),
      nodejs_eventloop_lag_p99_seconds: expect.any(Number),
    });
    expect(metrics['refusals_total{code="stale-prompt"}']).toBeGreaterThan(0);
    expect(metrics.commit_size_sum).toBeGreaterThan(movesBy('player'));
    expect(metrics.commit_seconds_count).toBe(metrics.commit_size_count);
  });
});

describeOnServers('a node whose database is in trouble', (servers) => {
  let storage;
  let proxy;
  let node;
  const statusOf = async (path) => (await call(node.url, 'GET', path)).status;

  beforeAll(async () => {
    storage = await createStorage(servers);
    proxy = await startDatabaseProxy(storage.env.DATABASE_URL);
    node = await startTestNode({ DATABASE_URL: proxy.url, NINELIVES_LOG_LEVEL: 'silent' });
  });
  afterAll(async () => {
    await node.stop();
    await proxy.stop();
    await storage.remove();
  });

  it('is alive but not ready while the database hangs, keeps nobody waiting, and recovers', async () => {
    const { sockets } = await seatTable(node.url);
    const resume = proxy.stall();

    // More requests than the pool has connections.
    const statuses = await Promise.all(['/healthz', '/readyz', ...Array(15).fill('/api/matches')].map(statusOf));
    resume();

    expect(statuses).toEqual([200, ...Array(16).fill(503)]);
    await expect.poll(() => statusOf('/readyz')).toBe(200);
    expect(await sockets.find(isAsked).move({ type: 'draw' })).toMatchObject({ type: 'accepted' });
  });

  it('acknowledges a move whose connection was cut just after the commit, and plays it once', async () => {
    const { sockets } = await seatTable(node.url);
    const mover = sockets.find(isAsked);

    const [, answer] = await Promise.all([proxy.cutAfterCommit(), mover.move({ type: 'draw' })]);

    expect(answer).toMatchObject({ type: 'accepted', seq: mover.view.seq });
    expect(mover.events.filter(({ by }) => by === 'player')).toHaveLength(1);
  });

  it('is not ready on a database that takes no writes', async () => {
    const name = new URL(storage.env.DATABASE_URL).pathname.slice(1);

    await query(servers.postgresUrl, `alter database ${name} set default_transaction_read_only = on`);
    await query(servers.postgresUrl, 'select pg_terminate_backend(pid) from pg_stat_activity where datname = $1', [
      name,
    ]);

    await expect.poll(() => statusOf('/api/matches')).toBe(200);
    expect(await statusOf('/readyz')).toBe(503);
  });
});

it.each([
  ['ECONNRESET', true],
  ['57P01', true],
  ['40P01', true],
  ['23505', false],
  ['ERR_INVALID_ARG_TYPE', false],
])('that an error with the code %s is an outage is %s', (code, expected) => {
  expect(isOutage(Object.assign(new Error('failed'), { code }))).toBe(expected);
});
