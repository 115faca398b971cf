import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { createStorage } from '../../../../test/storage.ts';
import { openEmbedded } from '../embedded.ts';
import { vacuumAndAnalyse } from './vacuum.ts';

let storage;
let opened;
beforeAll(async () => {
  storage = await createStorage();
  opened = await openEmbedded(storage.env.NINELIVES_DATA);
});
afterEach(async () => {
  vi.restoreAllMocks();
  await new Promise(setImmediate);
});
afterAll(() => opened.close().then(storage.remove));

const run = async (statement, db = opened.db) => (await sql.raw(statement).execute(db)).rows;
const checkpoint = async () => (await run('select redo_lsn from pg_control_checkpoint()'))[0].redo_lsn;

it('the log stays under 100 MB while one transaction writes 160 MB of it', async () => {
  const log = join(storage.env.NINELIVES_DATA, 'postgres', 'pg_wal');
  let peak = 0;

  await opened.db.transaction().execute(async (transaction) => {
    for (let written = 0; written < 160; written++) {
      await run("select pg_logical_emit_message(true, 'filler', repeat('x', 1000000))", transaction);
      const size = readdirSync(log).reduce((sum, name) => sum + statSync(join(log, name)).size, 0);
      peak = Math.max(peak, size);
    }
  });

  expect(peak).toBeLessThan(100e6);
});

it('a single write is checkpointed within a minute', async () => {
  // With time stopped and the log empty, no checkpoint can fall due before the write is looked at.
  const start = performance.now();
  const now = vi.spyOn(performance, 'now').mockReturnValue(start);
  await run('checkpoint');
  const before = await checkpoint();
  await run('create table lone as select 1 as one');
  expect(await checkpoint()).toBe(before);

  now.mockReturnValue(start + 59_000);

  expect(await checkpoint()).not.toBe(before);
});

it('a table that has changed is vacuumed and analysed, and then left alone', async () => {
  await run('create table busy as select generate_series(1, 3000) as n');
  await run('update busy set n = -n');

  await vacuumAndAnalyse(opened.db);
  await vacuumAndAnalyse(opened.db);

  expect(
    await run("select n_dead_tup, vacuum_count, analyze_count from pg_stat_user_tables where relname = 'busy'"),
  ).toEqual([{ n_dead_tup: 0, vacuum_count: 1, analyze_count: 1 }]);
});

it('a long run of statements lets timers and sockets in', async () => {
  let hasTimerFired = false;
  setTimeout(() => {
    hasTimerFired = true;
  });

  for (let statements = 0; statements < 5000 && !hasTimerFired; statements++) await run('select 1');

  expect(hasTimerFired).toBe(true);
});

it('an append goes ahead of the reads that are waiting', async () => {
  const order = [];
  const noted = (name) => run(`select '${name}'`).then(() => order.push(name));

  await Promise.all([...Array(20).fill('read'), 'append_events'].map(noted));

  expect(order.indexOf('append_events')).toBeLessThan(2);
});

it('no statement gets into the transaction of another, and one that fails is undone', async () => {
  await run('create table rows_seen (n integer)');
  let outsider;

  const failing = opened.db.transaction().execute(async (transaction) => {
    await run('insert into rows_seen values (1)', transaction);
    outsider = run('insert into rows_seen values (2)');
    await run('select 1 / 0', transaction);
  });

  await expect(failing).rejects.toThrow('division by zero');
  await outsider;
  expect(await run('select n from rows_seen')).toEqual([{ n: 2 }]);
});
