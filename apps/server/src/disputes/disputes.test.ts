import { readLog as readLogFile, verifyLog } from '@ninelives/engine';
import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, isAsked, playOut, readLog, seatTable, signUp } from '../../test/wire.ts';
import { keepOnce } from '../platform/storage/secrets.ts';
import { describeDesk, introduceAdminToken } from './admin.ts';
import { DISPUTES_PER_PAGE } from './docket.ts';
import { REFUSALS_KEPT_MS, REFUSALS_KEPT_PER_SEAT } from './refused-moves.ts';

const admin = { token: 'the-admin-token-of-this-test' };

describeOnBoth('disputes', (servers) => {
  const node = useNode(servers, { env: { NINELIVES_ADMIN_TOKEN: admin.token } });
  const ask = (who, method, path, body) => call(node.url, method, `/api${path}`, { token: who?.token, body });
  const codeOf = async (...request) => (await ask(...request)).body.code;
  const file = (who, { id }, fields) =>
    ask(who, 'POST', `/matches/${id}/disputes`, { seq: 4, reason: 'No!', ...fields });
  const finish = ({ sockets }) => Promise.all(sockets.map((socket) => playOut(socket)));
  const voided = async () => (await sql`select match_id from void_matches`.execute(node.services.db)).rows;
  let moderator;

  async function newModerator(name) {
    const account = await signUp(node.url, name);
    await ask(admin, 'PUT', `/moderators/${account.id}`);
    return account;
  }

  beforeAll(async () => {
    moderator = await newModerator('Mod');
  });

  it('only the admin token makes and unmakes moderators', async () => {
    const player = await signUp(node.url, 'Keen');
    const path = `/moderators/${player.id}`;
    const moderates = async () => (await ask(player, 'GET', '/disputes')).body.moderator;

    expect(await codeOf(null, 'PUT', path)).toBe('unauthorized');
    expect(await codeOf(moderator, 'PUT', path)).toBe('not-admin');
    expect(await codeOf(moderator, 'GET', '/moderators')).toBe('not-admin');
    expect(await codeOf(player, 'DELETE', `/moderators/${moderator.id}`)).toBe('not-admin');
    expect(await codeOf(admin, 'PUT', '/moderators/nobody')).toBe('not-found');
    await ask(admin, 'PUT', path);
    expect(await moderates()).toBe(true);
    expect((await ask(admin, 'GET', '/moderators')).body.moderators).toContainEqual({ id: player.id, name: 'Keen' });
    await ask(admin, 'DELETE', path);
    expect(await moderates()).toBe(false);
  });

  it('a dispute needs a seat, a step, a reason and no false receipt', async () => {
    const table = await seatTable(node.url);
    const [player] = table.accounts;
    const receipt = (await ask(null, 'GET', `/matches/${table.id}/receipt`)).body;
    const refusal = async (who, fields) => (await file(who, table, fields)).body.code;

    expect(await refusal(moderator)).toBe('not-a-player');
    expect(await refusal(player, { seq: receipt.seq + 1 })).toBe('no-such-step');
    expect(await refusal(player, { reason: ' ' })).toBe('bad-request');
    expect(await refusal(player, { reason: 'a\0' })).toBe('bad-request');
    expect(await refusal(player, { receipt: { ...receipt, seq: 1 } })).toBe('bad-receipt');
    expect((await file(player, table, { receipt })).status).toBe(201);
  });

  it('a repeated request files one dispute, and a seat files ten however fast it asks', async () => {
    const table = await seatTable(node.url);
    const [player] = table.accounts;

    const twice = await Promise.all([file(player, table), file(player, table)]);
    const flood = await Promise.all(Array.from({ length: 12 }, (_, n) => file(player, table, { reason: `${n}` })));

    expect(twice[0].body).toEqual(twice[1].body);
    expect(flood.flatMap(({ body }) => body.code ?? [])).toEqual(Array(3).fill('too-many-disputes'));
  });

  it('until the match ends nobody sees the case or rules, and no opponent reads the reason, even a moderator', async () => {
    const table = await seatTable(node.url);
    const [player, opponent] = table.accounts;
    await ask(admin, 'PUT', `/moderators/${opponent.id}`);
    const path = `/disputes/${(await file(player, table, { reason: 'I hold two Nopes' })).body.id}`;
    const listed = async (who) => (await ask(who, 'GET', `/disputes?match=${table.id}`)).body.disputes.length;
    const stranger = await signUp(node.url, 'Stranger');

    expect(await Promise.all([player, moderator, opponent, stranger].map(listed))).toEqual([1, 1, 0, 0]);
    expect(await codeOf(opponent, 'GET', path)).toBe('not-found');
    expect(await codeOf(player, 'GET', `${path}/case`)).toBe('match-not-ended');
    expect(await codeOf(moderator, 'GET', `${path}/case`)).toBe('match-not-ended');
    expect(await codeOf(moderator, 'POST', `${path}/rulings`, { outcome: 'void', note: 'x' })).toBe('match-not-ended');

    await ask(admin, 'DELETE', `/moderators/${opponent.id}`);
    await finish(table);
    expect(await Promise.all([player, moderator, opponent, stranger].map(listed))).toEqual([1, 1, 1, 0]);
    expect(await codeOf(stranger, 'GET', `${path}/case`)).toBe('not-found');
  });

  it('the case holds the refused moves and the log, and verifies with its receipt', async () => {
    const table = await seatTable(node.url);
    const socket = table.sockets.find(isAsked);
    const prompt = socket.view.prompt.id;
    await socket.move({ type: 'draw' }, { prompt });
    await socket.move({ type: 'draw' }, { prompt });
    await socket.move({ type: 'nope' }, { prompt: Number.MAX_SAFE_INTEGER });
    const { id } = (await file(table.accounts[socket.seat], table, { seq: 6, claim: 'noped-in-time' })).body;
    await finish(table);

    const { body } = await ask(moderator, 'GET', `/disputes/${id}/case`);
    const exported = readLogFile(Buffer.from(JSON.stringify(body)));

    expect(body.refusals).toMatchObject([
      { seat: socket.seat, prompt, cause: 'double-click', closedBy: { seq: 6 } },
      { cause: 'illegal', deadline: null },
    ]);
    expect(body.dispute.action).toMatchObject({ from: 6, sentence: expect.stringMatching(/ draws an? /) });
    expect(body.verdicts[0]).toMatchObject({ answer: 'no', sentence: 'No: this action had no Nope window.' });
    expect(body.faultAt).toBeNull();
    expect(new Set(body.evidence.map(({ claim }) => claim)).size).toBe(4);
    expect(body.events).toEqual(await readLog(node.url, table.id));
    expect(exported.receipts).toHaveLength(1);
    expect(verifyLog(exported, { key: node.services.signer.key }).sound).toBe(true);
  });

  it('every ruling is kept under its name, the last one stands, and the database refuses to change any', async () => {
    const table = await seatTable(node.url);
    await finish(table);
    const path = `/disputes/${(await file(table.accounts[0], table)).body.id}`;
    const rule = (who, outcome) => ask(who, 'POST', `${path}/rulings`, { outcome, note: `So ${outcome}.` });
    const second = await newModerator('Second');

    expect((await rule(table.accounts[0], 'upheld')).body.code).toBe('not-a-moderator');
    await Promise.all([rule(moderator, 'void'), rule(moderator, 'void')]);
    expect(await voided()).toEqual([{ match_id: table.id }]);
    await rule(second, 'dismissed');
    await ask(second, 'PATCH', '/me', { name: 'Someone else' });

    const { status, rulings } = (await ask(table.accounts[1], 'GET', path)).body;
    expect(status).toBe('dismissed');
    expect(rulings.map((ruling) => ruling.moderator.name)).toEqual(['Mod', 'Mod', 'Second']);
    expect(await voided()).toEqual([]);
    for (const change of [sql`delete from rulings`, sql`update disputes set reason = ''`]) {
      await expect(change.execute(node.services.db)).rejects.toThrow('append-only');
    }
  });

  it('a void shows on the match, in its lists and on its other disputes, until it is lifted', async () => {
    const table = await seatTable(node.url);
    await finish(table);
    const [first, second] = await Promise.all(table.accounts.map(async (who) => (await file(who, table)).body.id));
    const rule = async (id, outcome) =>
      (await ask(moderator, 'POST', `/disputes/${id}/rulings`, { outcome, note: '.' })).body;
    const marks = async () => [
      (await ask(null, 'GET', `/matches/${table.id}`)).body.void,
      (await ask(null, 'GET', `/matches?player=${table.accounts[0].id}`)).body.matches[0].void,
    ];

    await rule(first, 'void');
    expect(await rule(second, 'upheld')).toMatchObject({ status: 'upheld', voidedBy: [first] });
    expect(await marks()).toEqual([true, true]);

    expect((await rule(first, 'dismissed')).voidedBy).toEqual([]);
    expect(await marks()).toEqual([undefined, undefined]);
  });

  it('the queue pages through the open disputes, longest waiting first', async () => {
    const table = await seatTable(node.url, { people: 3 });
    for (const player of table.accounts) for (let n = 0; n < 9; n++) await file(player, table, { reason: `${n}` });
    const page = async (query) => (await ask(moderator, 'GET', `/disputes?match=${table.id}&${query}`)).body;

    const first = await page('status=open');
    const second = await page(`status=open&cursor=${first.next}`);
    const times = [...first.disputes, ...second.disputes].map(({ openedAt }) => openedAt);

    expect([first.disputes.length, times.length, second.next]).toEqual([DISPUTES_PER_PAGE, 27, null]);
    expect(times).toEqual(times.toSorted());
    expect((await page('status=ruled')).disputes).toEqual([]);
  });

  it("a flood of refused moves keeps a seat's latest, and old ones go unless their match is disputed", async () => {
    const { db, clock } = node.services;
    const table = await seatTable(node.url);
    const { id } = (await file(table.accounts[0], table)).body;
    const old = { seat: 1, prompt: 1, move_id: 'old', move: '{"type":"nope"}', code: 'not-asked' };
    const rows = [table.id, 'undisputed'].map((match_id) => ({
      ...old,
      match_id,
      received_at: clock.now() - REFUSALS_KEPT_MS - 1,
    }));
    await db.insertInto('refused_moves').values(rows).execute();
    const kept = () => db.selectFrom('refused_moves').select('match_id').where('move_id', '=', 'old').execute();

    await table.sockets[0].move({ type: 'nope' });
    await expect.poll(kept).toEqual([{ match_id: table.id }]);
    for (let n = 0; n < REFUSALS_KEPT_PER_SEAT + 5; n++) await table.sockets[0].move({ type: 'pass' });
    await finish(table);

    const { refusals, refusalsSince } = (await ask(moderator, 'GET', `/disputes/${id}/case`)).body;
    expect(refusalsSince).toBe(refusals[1].receivedAt);
    expect(refusals.map(({ seat, move }) => `${seat} ${move.type}`)).toEqual(['1 nope', ...Array(50).fill('0 pass')]);
  });

  if (servers === null) {
    it('with no admin token set, the first start makes one and tells it only once', async () => {
      const { db, settings } = node.services;
      settings.adminToken = undefined;
      expect((await ask(admin, 'GET', '/moderators')).body.message).toContain('Set NINELIVES_ADMIN_TOKEN');

      const [token] = /[0-9a-f]{48}/.exec(await introduceAdminToken({ db, settings }, node.url));

      expect(await introduceAdminToken({ db, settings }, node.url)).toBeNull();
      expect((await ask({ token }, 'GET', '/moderators')).status).toBe(200);
      settings.adminToken = admin.token;
    });
  } else {
    it('a start on Postgres asks for an admin token only if none came with a restored backup', async () => {
      const { db } = node.services;
      const started = { db, settings: { ...node.services.settings, adminToken: undefined } };
      expect(await describeDesk(started, node.url)).toContain('set NINELIVES_ADMIN_TOKEN');

      await keepOnce(db, 'admin-token-hash', 'from the embedded database');

      expect(await describeDesk(started, node.url)).toBe(`The operator's desk is at ${node.url}/desk`);
    });
  }
});
