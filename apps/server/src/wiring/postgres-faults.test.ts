import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { readMetrics } from '../../test/metrics.ts';
import { startTestNode } from '../../test/nodes.ts';
import { hasPgBouncer, startPgBouncer } from '../../test/services/pgbouncer.ts';
import { createDatabase, hasLocalPostgres, query, startLocalPostgres } from '../../test/services/postgres.ts';
import { HARMS } from '../../test/services/postgres-harms.ts';
import { describeNeeding } from '../../test/suites.ts';
import { call, isAsked, seatTable } from '../../test/wire.ts';
import { KEPT_TABLES } from '../backups/tables.ts';
import { createLog } from '../platform/log.ts';
import { connectTo } from '../platform/storage/connect.ts';
import { isAnyNodeRunning } from '../platform/storage/pulse.ts';

const ADVICE = 'needs programs of its own: `apt-get install postgresql pgbouncer`.';

describeNeeding(hasLocalPostgres() && hasPgBouncer(), ADVICE, 'a node on a Postgres that goes wrong', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startLocalPostgres();
  });
  afterAll(() => postgres.stop());

  async function start(url) {
    url ??= (await createDatabase(postgres.url)).url;
    const logged = [];
    const log = createLog({ logLevel: 'info' }, { write: (line) => logged.push(JSON.parse(line)) });
    const node = await startTestNode({ DATABASE_URL: url }, { log });
    onTestFinished(node.stop);
    return {
      ...node,
      databaseUrl: url,
      readiness: () => call(node.url, 'GET', '/readyz'),
      signUp: async () => (await call(node.url, 'POST', '/api/players', { body: { name: 'Ana' } })).status,
      linesOn: (name) => logged.filter(({ trouble }) => trouble === name).map(({ level, msg }) => `${level}: ${msg}`),
    };
  }
  const unready = (cause) => ({ status: 503, body: { message: expect.stringContaining(cause) } });

  it('leaves a standby after a failover, though requests keep every connection busy', async () => {
    const node = await start();
    const mend = await HARMS.standby(node.databaseUrl);
    let isBusy = true;
    const readers = Array.from({ length: 12 }, async () => {
      while (isBusy) await call(node.url, 'GET', '/api/matches');
    });
    await expect.poll(node.readiness).toMatchObject(unready('read-only'));

    await mend();

    await expect.poll(node.readiness).toMatchObject({ status: 200 });
    // A connection that was opened just before the mend is only found out by the first write that it refuses.
    await expect.poll(() => Promise.all(Array.from({ length: 20 }, node.signUp))).toEqual(Array(20).fill(201));
    isBusy = false;
    await Promise.all(readers);
  });

  it('says that commits wait for an absent standby, adds none to them, and still reads', async () => {
    const node = await start();
    const waiting = async () =>
      (await query(node.databaseUrl, "select from pg_stat_activity where wait_event = 'SyncRep'")).length;
    const mend = await HARMS.absentStandby(node.databaseUrl);
    onTestFinished(mend);
    await expect.poll(node.readiness).toMatchObject(unready('synchronous standby'));
    const before = await waiting();

    const statuses = await Promise.all(Array.from({ length: 20 }, node.signUp));

    expect(statuses).toEqual(Array(20).fill(503));
    expect(await waiting()).toBe(before);
    expect((await call(node.url, 'GET', '/api/matches')).status).toBe(200);
    await mend();
    await expect.poll(node.readiness).toMatchObject({ status: 200 });
    expect(await node.signUp()).toBe(201);
  });

  it('is unready for as long as appends fail, says so once, and finds out by itself that they work again', async () => {
    const node = await start();
    const { id, sockets } = await seatTable(node.url, { clock: { turnMs: 600_000 } });
    const mover = sockets.find(isAsked);
    const { seq } = mover.view;
    const mend = await HARMS.fullDisk(node.databaseUrl);

    mover.send({ type: 'move', id: 'lost', prompt: mover.view.prompt.id, move: { type: 'draw' } });

    await expect.poll(node.readiness).toMatchObject(unready('disk is full'));
    await sleep(2500);
    expect(await node.readiness()).toMatchObject(unready('disk is full'));
    expect(await readMetrics(node.url)).toMatchObject({ 'trouble{name="appends"}': 2 });
    await mend();
    await expect.poll(node.readiness).toMatchObject({ status: 200 });
    expect(node.linesOn('appends')).toEqual([
      "error: Moves cannot be stored. The database's disk is full.",
      'info: Moves can be stored again',
    ]);
    expect(await query(node.databaseUrl, 'select max(seq) from events where match_id = $1', [id])).toEqual([
      { max: seq },
    ]);
  });

  it('commits whatever it acknowledges to disk, though synchronous_commit is off', async () => {
    const { url } = await createDatabase(postgres.url);
    await query(url, `alter database ${new URL(url).pathname.slice(1)} set synchronous_commit = off`);
    const node = await start(url);
    // A deferred trigger runs as the transaction commits, and so sees the setting that counts.
    const watch = (table) => `create constraint trigger watch after insert on ${table}
      deferrable initially deferred for each row execute function note_setting();`;
    await query(
      url,
      `create table noted (tab name, setting text);
      create function note_setting() returns trigger language plpgsql as $$
        begin insert into noted values (tg_table_name, current_setting('synchronous_commit')); return null; end $$;
      ${watch('events')} ${watch('players')}`,
    );

    await (await seatTable(node.url)).sockets.find(isAsked).move({ type: 'draw' });

    expect(await query(url, 'select distinct * from noted order by tab')).toEqual([
      { tab: 'events', setting: 'on' },
      { tab: 'players', setting: 'on' },
    ]);
    const durable = await query(url, "select tgrelid::regclass::text as name from pg_trigger where tgname = 'durable'");
    expect(durable.map(({ name }) => name).sort()).toEqual([...KEPT_TABLES].sort());
  });

  it('behind PgBouncer, is seen to run while it runs, and not once it has stopped or died', async () => {
    const bouncer = await startPgBouncer((await createDatabase(postgres.url)).url);
    onTestFinished(bouncer.stop);
    const nodes = await Promise.all([start(bouncer.url), start(bouncer.url)]);
    const { db, close } = await connectTo({ databaseUrl: bouncer.url }, 'command');
    onTestFinished(close);
    const mover = (await seatTable(nodes[0].url)).sockets.find(isAsked);

    expect(await mover.move({ type: 'draw' })).toMatchObject({ type: 'accepted' });
    await expect.poll(() => isAnyNodeRunning(db)).toBe(true);
    expect(await db.selectFrom('nodes').selectAll().execute()).toHaveLength(2);

    await Promise.all(nodes.map(({ stop }) => stop()));
    await query(bouncer.url, "select note_node('killed', true)");
    expect(await isAnyNodeRunning(db)).toBe(false);
  });
});
