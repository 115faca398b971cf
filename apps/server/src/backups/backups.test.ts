import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { verifyLog } from '@ninelives/engine';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { startTestNode, useNode } from '../../test/nodes.ts';
import { ninelives } from '../../test/server-process.ts';
import { eventually } from '../../test/services/local.ts';
import { createStorage } from '../../test/storage.ts';
import { describeOnBoth, describeOnServers } from '../../test/suites.ts';
import { call, isAsked, openSocket, playOut, readLog, seatTable, signUp } from '../../test/wire.ts';
import { judge } from '../commands/audit/judge.ts';
import { rebuildCommunity, updateRatings } from '../community/ratings/projection.ts';
import { rebuildMatches } from '../matches/storage/rebuild.ts';
import { readStored } from '../matches/storage/stored-matches.ts';
import { openDatabase } from '../migrations/open.ts';
import { readSettings } from '../platform/settings.ts';
import { connectTo } from '../platform/storage/connect.ts';
import { pruneMatches } from '../retention/pruning.ts';
import { dump } from './dump.ts';
import { load } from './load.ts';
import { BackupReader, linesOf } from './reader.ts';
import { TABLE_KINDS } from './tables.ts';

const ADMIN = { NINELIVES_ADMIN_TOKEN: 'admin' };
const LASTING = Object.keys(TABLE_KINDS).filter((table) => TABLE_KINDS[table] !== 'passing');
/** For a test that starts the command many times. */
const SLOW = { timeout: 600_000 };
const ignore = () => {};
const noClash = () => null;

/** Every row that should last. `base_seq` only carries an append's condition. */
async function rowsOf(db) {
  const tables = {};
  for (const table of LASTING) {
    const { rows } = await sql`select (to_jsonb(t) - 'base_seq')::text as row from ${sql.table(table)} t`.execute(db);
    tables[table] = rows.map(({ row }) => row).sort();
  }
  return tables;
}

/** Puts something in every table. */
async function populate(node) {
  const post = async (path, token, body) => (await call(node.url, 'POST', path, { token, body })).body;
  const [ada, bo, moderator] = await Promise.all(['آدا "\\ 🐈', 'Bo', 'Mo'].map((name) => signUp(node.url, name)));
  await call(node.url, 'PUT', `/api/moderators/${moderator.id}`, { token: 'admin' });
  const ended = await storeFinishedMatch(node, [ada.id, bo.id]);
  await storeFinishedMatch(node, [bo.id, ada.id], { later: 1, seed: 'ab'.repeat(32) });
  const dispute = await post(`/api/matches/${ended}/disputes`, ada.token, { seq: 5, reason: 'Two\r\nlines\u2028' });
  await post(`/api/disputes/${dispute.id}/rulings`, moderator.token, { outcome: 'void', note: 'Agreed' });
  await call(node.url, 'PUT', `/api/matches/${ended}/notes/5`, { token: ada.token, body: { text: 'A\n"note"' } });
  await post('/api/matches', ada.token, { edition: 'zombie', seats: 3 });
  await post('/api/recovery', undefined, { code: (await post('/api/me/recovery', ada.token)).code });

  await post('/api/invites', 'admin', { label: 'The "club"', maxUses: 3, days: 7 });
  await call(node.url, 'PATCH', '/api/desk', { token: 'admin', body: { announcement: { text: 'Back "soon"' } } });

  const room = `/api/rooms/${(await post('/api/rooms', ada.token, { edition: 'party', houseRules: { handSize: 5 } })).id}`;
  await post(`${room}/chat`, ada.token, { text: 'A "word" 🐈' });
  await post(`${room}/chat/1/reports`, ada.token, { reason: 'Two\nlines' });
  await post(`/api/disputes/${dispute.id}/replies`, bo.token, { text: 'Not\n"so"' });
  await post('/api/moderation/acts', moderator.token, { type: 'rename', player: ada.id, reason: 'A "reason"' });
  await post(`/api/players/${ada.id}/reports`, bo.token, { reason: 'Still' });
  const cup = await post('/api/tournaments', ada.token, { name: 'A "cup" 🐈', edition: 'original' });
  await post(`/api/tournaments/${cup.id}/commands`, ada.token, { type: 'enter', entropy: 'Two\nlines' });
  const leaver = await signUp(node.url, 'Leaver');
  await storeFinishedMatch(node, [leaver.id, null], { seed: 'cd'.repeat(32) });
  await call(node.url, 'DELETE', '/api/me', leaver);
  await pruneMatches(node.services.db, [await storeFinishedMatch(node, [null, null], { seed: 'ef'.repeat(32) })], 1);
  const paused = await seatTable(node.url);
  await post(`/api/matches/${paused.id}/votes`, paused.accounts[0].token, { motion: 'pause' });

  const live = await seatTable(node.url);
  const mover = live.sockets.find(isAsked);
  const move = { type: 'move', id: 'before', prompt: mover.view.prompt.id, move: { type: 'draw' } };
  await mover.move({ type: 'nope' });
  const accepted = await mover.ask(move);
  await eventually(() => node.services.db.selectFrom('refused_moves').selectAll().executeTakeFirstOrThrow());
  await call(node.url, 'GET', '/api/leaderboards/original');
  return { ended, live, move, accepted, seat: mover.seat };
}

async function backUp(services, meanwhile = ignore) {
  let file;
  const write = async (chunks) => {
    await meanwhile();
    file = await text(chunks);
  };
  await dump(services, write);
  return file;
}

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'ninelives-backup-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

describeOnServers('the commands', (servers) => {
  it('move an embedded server onto Postgres, where its live match goes on under the same key', SLOW, async () => {
    const [from, to, folder] = await Promise.all([createStorage(), createStorage(servers), scratchFolder()]);
    onTestFinished(() => Promise.all([from.remove(), to.remove()]));
    const file = join(folder, 'backup.jsonl.gz');
    const embedded = await startTestNode({ ...from.env, ...ADMIN });
    const { live, move, accepted, seat } = await populate(embedded);
    const before = await rowsOf(embedded.services.db);
    await embedded.stop();

    expect(await ninelives(from.env, 'backup', file)).toMatchObject({ code: 0 });
    expect(await ninelives(to.env, 'restore', file)).toMatchObject({ code: 0 });

    expect(await readdir(folder)).toEqual(['backup.jsonl.gz']);
    if (process.platform !== 'win32') expect((await stat(file)).mode & 0o777).toBe(0o600);
    expect(await ninelives(to.env, 'restore', file)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('players or matches already'),
    });
    const node = await startTestNode(to.env);
    onTestFinished(node.stop);
    expect(await rowsOf(node.services.db)).toEqual(before);
    const sockets = await Promise.all(live.accounts.map(({ token }) => openSocket(node.url, live.id, { token })));
    expect(await sockets[seat].ask(move)).toEqual(accepted);
    await Promise.all(sockets.map((socket) => playOut(socket)));
    const { key } = embedded.services.signer;
    expect(verifyLog(await readLog(node.url, live.id), { key })).toMatchObject({ sound: true });

    expect(await ninelives(to.env, 'rebuild')).toMatchObject({ code: 0, stdout: 'Rebuilt (matches: 6).\n' });
    const audited = 'Audited (sound: 4, in play: 2, unsound: 0, too new: 0).\n';
    expect(await ninelives(to.env, 'audit')).toMatchObject({ code: 0, stdout: audited });
    await sql`insert into events values (${live.id}, 9999, 'junk')`.execute(node.services.db);
    const { code, stdout } = await ninelives(to.env, 'audit');
    expect([code, stdout]).toEqual([1, expect.stringContaining(`${live.id}: UNSOUND`)]);
  });
});

it('a mistyped folder or file is named, and nothing is made or replaced', async () => {
  const folder = await scratchFolder();
  const [precious, data] = [join(folder, 'precious'), join(folder, 'typo')];
  await writeFile(precious, 'keep me');
  const attempts = {
    'precious exists': ['backup', precious],
    'There is no database in': ['backup', join(folder, 'new')],
    'there is no such file': ['restore', join(folder, 'none')],
    'not a file from `ninelives backup`': ['restore', precious],
  };

  for (const [cause, words] of Object.entries(attempts)) {
    expect(await ninelives({}, ...words, '--data', data)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  }

  expect([await readdir(folder), await readFile(precious, 'utf8')]).toEqual([['precious'], 'keep me']);
});

describeOnBoth('stored data', (servers) => {
  const node = useNode(servers, { env: ADMIN });
  let stored;
  let backup;
  const run = (statement) => sql.raw(statement).execute(node.services.db);

  beforeAll(async () => {
    stored = await populate(node);
    backup = await backUp(node.services);
  });

  it('is all accounted for: each table is kept, rebuilt or passing, and these tests fill all that last', async () => {
    const { rows } = await run(
      "select tablename from pg_tables where schemaname = 'public' and tablename !~ '^kysely'",
    );

    expect(rows.map(({ tablename }) => tablename).sort()).toEqual(Object.keys(TABLE_KINDS).sort());
    for (const rows of Object.values(await rowsOf(node.services.db))) expect(rows).not.toEqual([]);
  });

  it.each([
    ['lost', ['heads', 'matches', 'match_players', 'results', 'ratings'].map((table) => `delete from ${table}`)],
    [
      'wrong',
      [
        'update heads set seq = seq + 7, due_at = null, live = false',
        "update matches set edition = 'x', host = 'x', winner = 9, created_at = 0",
        "insert into matches select 'ghost', edition, status, visibility, 2, host, seats, 0, 0 from matches limit 1",
        'update match_players set created_at = 0',
        "insert into match_players values ('ghost', 'nobody', 0)",
        'update ratings set wins = 99',
      ],
    ],
  ])('has the same rows after a rebuild of projections that were %s', async (_, harm) => {
    const { db } = node.services;
    const before = await rowsOf(db);
    for (const statement of harm) await run(statement);

    expect(await rebuildMatches(db, { progress: ignore, skipped: expect.unreachable })).toBe(6);
    await rebuildCommunity(db);

    await expect.poll(() => rowsOf(db)).toEqual(before);
  });

  it('is unsound in an audit if it was changed, cut, moved or sealed by a stranger', async () => {
    const keys = [node.services.signer.key];
    const [ended, live] = await readStored(node.services.db, [stored.ended, stored.live.id]);
    const redated = ({ lines }) => lines.with(4, lines[4].replace(/"at":\d/, '"at":9'));
    const unsealed = ended.lines.slice(0, -1);
    const forgeries = [
      { ...ended, lines: redated(ended) },
      { ...live, lines: redated(live) },
      { ...ended, lines: ended.lines.slice(0, 20) },
      { ...ended, lines: unsealed, head: unsealed.length },
      { ...ended, lines: [] },
      { ...ended, id: 'another' },
    ];

    expect([ended, live].map((match) => judge(match, keys, noClash).outcome)).toEqual(['sound', 'in play']);
    expect(forgeries.map((match) => judge(match, keys, noClash).outcome)).toEqual(forgeries.map(() => 'unsound'));
    expect(judge(ended, [], noClash).problem).toContain('--key');
  });

  describe('in a backup', () => {
    let target;
    let storage;
    beforeAll(async () => {
      storage = await createStorage(servers);
      const place = readSettings(storage.env);
      await (await openDatabase(place)).close();
      target = await connectTo(place, 'command');
    });
    afterAll(() => target.close().then(storage.remove));

    /** Resolves with the restored rows, and then undoes the restore. */
    async function tryRestoring(file) {
      const reader = new BackupReader(linesOf(Readable.from([Buffer.from(file)])));
      const transaction = await target.db.startTransaction().execute();
      try {
        await load(transaction, reader, await reader.header(), ignore);
        await rebuildMatches(transaction, { progress: ignore, skipped: expect.unreachable });
        await updateRatings(transaction);
        return await rowsOf(transaction);
      } finally {
        await transaction.rollback().execute();
      }
    }

    it.each([
      ['gzipped', (file) => gzipSync(file)],
      ['saved by PowerShell', (file) => Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`, 'utf16le')],
      ['given a byte order mark and no last line feed', (file) => `\ufeff${file.trimEnd()}`],
    ])('is restored after being %s', async (_, change) => {
      expect((await tryRestoring(change(backup))).events).toEqual((await rowsOf(node.services.db)).events);
    });

    it.each([
      ['is empty', () => '', 'empty'],
      ['is cut in a line', (file) => file.slice(0, file.length / 2), 'cut short'],
      ['lacks its last line', (file) => file.replace(/.*\n$/, ''), 'cut short'],
      ['lacks a row', (file) => file.replace(/.*"seq":7,.*\n/, ''), 'damaged'],
      ['has a row twice', (file) => file.replace('"seq":7,', '"seq":6,'), 'damaged'],
      ['has one letter changed', (file) => file.replace('Agreed', 'agreed'), 'checksum'],
      ['names a table that is not kept', (file) => file.replace('"moderators"', '"ratings"'), 'damaged'],
      ['is there twice', (file) => file + file, 'goes on after the end'],
      ['has a newer format', (file) => file.replace('"version":1', '"version":2'), 'newer release'],
      ['has newer tables', (file) => file.replace('"schema":"0', '"schema":"9'), 'newer release'],
    ])('is refused if the file %s', async (_, harm, cause) => {
      await expect(tryRestoring(harm(backup))).rejects.toThrow(cause);
    });

    it('is of one moment, whatever is played meanwhile', async () => {
      const before = await rowsOf(node.services.db);

      const file = await backUp(node.services, () => seatTable(node.url));

      expect(await tryRestoring(file)).toMatchObject({ players: before.players, events: before.events });
    });
  });
});
