import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Client } from '@ninelives/client';
import { CARDS, USUAL_STATUS } from '@ninelives/events';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { watchRoutes } from '../../test/access/walk.ts';
import { newPlayer, until, useTwoNodes } from '../../test/cluster.ts';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { readMetrics } from '../../test/metrics.ts';
import { startTestNode } from '../../test/nodes.ts';
import { opened } from '../../test/presence.ts';
import { createStorage } from '../../test/storage.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, isAsked, openSocket, PATIENT_CLOCK, playOut, seatTable, signUp } from '../../test/wire.ts';
import { dump } from '../backups/dump.ts';

const ADMIN = 'the-admin-token';
const env = { NINELIVES_ADMIN_TOKEN: ADMIN };
const TABLE = { edition: 'original', seats: 2 };
const served = watchRoutes();

const asAdmin = async ({ url }, method, path, body) => (await call(url, method, path, { token: ADMIN, body })).body;
const statusAt = async ({ url }) => (await call(url, 'GET', '/api/status')).body;
const enter = ({ url }, invite, name = 'Guest') => call(url, 'POST', '/api/door', { body: { name, invite } });

/** Says hello on any socket, and resolves with the type of the first frame, or with the reason for closing. */
async function greet({ url }, path, token) {
  const socket = new WebSocket(url.replace('http', 'ws') + path);
  onTestFinished(() => socket.close());
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token }));
  const closed = once(socket, 'close').then(([, reason]) => String(reason));
  return {
    first: await Promise.race([closed, once(socket, 'message').then(([data]) => JSON.parse(data).type)]),
    closed,
  };
}

describeOnBoth('the desk', (servers) => {
  const [desk, other] = useTwoNodes(servers, { env });
  const post = (path, { token }, body) => call(other.url, 'POST', path, { token, body });

  /** Sets it on one node, and waits until the other knows. */
  async function set(change) {
    await asAdmin(desk, 'PATCH', '/api/desk', change);
    await expect.poll(() => statusAt(other)).toMatchObject(change);
  }
  afterEach(() => set(USUAL_STATUS));

  it('counts the players, rooms and matches of every node, and shows no card', async () => {
    const { id, accounts, sockets } = await seatTable([desk.url, other.url], { visibility: 'unlisted' });
    const room = (await post('/api/rooms', accounts[0], TABLE)).body;
    await post('/api/rooms', accounts[1], TABLE);
    await post('/api/matches', accounts[1], TABLE);
    await greet(other, `/api/rooms/${room.id}/ws`, accounts[0].token);
    await signUp(desk.url, 'Not online');
    const overview = () => asAdmin(desk, 'GET', '/api/desk');

    await expect.poll(overview).toMatchObject({
      ...{ playersOnline: 2, liveMatches: 1, occupiedRooms: 1, lastBackupAt: null, troubles: [] },
      matches: [{ id }],
      rooms: [{ id: room.id, code: room.code, host: 'Player 0', here: 1, playing: false }],
    });
    const shown = await overview();
    expect(shown.disk[servers ? 'databaseBytes' : 'freeBytes']).toBeGreaterThan(1e6);
    expect(CARDS.filter((card) => JSON.stringify(shown).includes(`"${card}"`))).toEqual([]);
    expect(await readMetrics(other.url)).toMatchObject({ players_online: 2, live_matches: 1 });

    await Promise.all(sockets.map((socket) => playOut(socket)));
    sockets[1].close();
    await expect.poll(() => readMetrics(desk.url)).toMatchObject({ players_online: 1, live_matches: 0 });
  });

  it('shows when the last backup was made, and not one that failed', async () => {
    const lastBackup = async () => (await asAdmin(desk, 'GET', '/api/desk')).lastBackupAt;
    await expect(dump(other.services, () => Promise.reject(new Error('No room')))).rejects.toThrow('No room');
    expect(await lastBackup()).toBeNull();
    const before = Date.now() - 1;

    await dump(other.services, text);

    expect(await lastBackup()).toBeGreaterThanOrEqual(before);
  });

  it('tells a connected player of an announcement, and of its end', async () => {
    const attention = (await newPlayer(other.url)).attention();
    onTestFinished(() => attention.close());
    const announcement = { text: '<b>Back</b> in ten 🐈', at: 1_900_000_000_000 };

    await set({ announcement });
    await set({ matchesStopped: true });
    const told = await until(attention, (state) => state.attention?.server?.matchesStopped);
    expect(told.attention.server).toEqual({ announcement, matchesStopped: true, inviteOnly: false });

    await set(USUAL_STATUS);
    await until(attention, (state) => state.attention.server === undefined);
  });

  it.each([
    { announcement: { text: ' ' } },
    { announcement: { text: 'x'.repeat(201) } },
    { announcement: { text: 'Soon', at: 9e15 } },
    { inviteOnly: 'yes' },
    { inviteonly: true },
  ])('refuses the change %j', async (change) => {
    expect(await asAdmin(desk, 'PATCH', '/api/desk', change)).toMatchObject({ code: 'bad-request' });
    expect(await statusAt(desk)).toEqual(USUAL_STATUS);
  });

  it('stops every way to a new match by name, lets those in play end, and lets a waiting room start after', async () => {
    const { id, accounts, sockets } = await seatTable(other.url);
    const [host, guest] = accounts;
    const allReady = async (match) => {
      for (const player of accounts) await post(commands, player, { type: 'ready', match });
    };
    const lobby = `/api/matches/${(await post('/api/matches', host, TABLE)).body.id}`;
    await post(`${lobby}/join`, host);
    const room = (await post('/api/rooms', host, { ...TABLE, clock: PATIENT_CLOCK })).body;
    const commands = `/api/rooms/${room.id}/commands`;
    await post(commands, guest, { type: 'enter' });
    for (const { token } of accounts) await greet(other, `/api/rooms/${room.id}/ws`, token);
    const matchOfRoom = async () => (await call(desk.url, 'GET', `/api/rooms/${room.id}`)).body.match;
    await allReady(room.next.id);
    const { next } = (await post(commands, host, { type: 'start', match: room.next.id })).body;
    for (const { token } of accounts) sockets.push(await openSocket(other.url, room.next.id, { token }));

    await set({ matchesStopped: true });

    await Promise.all(sockets.map((socket) => playOut(socket)));
    await allReady(next.id);
    for (const [path, player, body] of [
      ['/api/matches', host, TABLE],
      ['/api/quick-match', host, TABLE],
      ['/api/rooms', host, TABLE],
      ['/api/tournaments', host, { ...TABLE, name: 'Cup' }],
      [`/api/matches/${id}/rematch`, host],
      [`${lobby}/join`, guest],
      [`${lobby}/bots`, host],
      [`${lobby}/start`, host, { fillWithBots: 'easy' }],
      [commands, host, { type: 'start', match: next.id }],
    ]) {
      expect(await post(path, player, body), path).toMatchObject({ status: 409, body: { code: 'matches-stopped' } });
    }
    expect(await matchOfRoom()).toBeNull();
    expect((await call(other.url, 'GET', '/api/examples')).status).toBe(200);
    expect(await asAdmin(desk, 'GET', '/api/desk')).toMatchObject({ liveMatches: 0 });

    await set({ matchesStopped: false });

    expect((await post(`${lobby}/join`, guest)).status).toBe(200);
    await expect.poll(matchOfRoom).not.toBeNull();
  });

  it('by invitation only, answers a stranger on no route but those of the door', async () => {
    const { id, accounts } = await seatTable(other.url);
    await set({ inviteOnly: true });

    const answered = new Set();
    for (const route of [...served].filter((one) => !one.startsWith('FRAME'))) {
      const [method, pattern] = route.split(' ');
      const { body } = await call(other.url, method, pattern.replace(/:\w+/g, id));
      if (body.code !== 'invite-only') answered.add(pattern);
    }

    const door = ['/healthz', '/readyz', '/api/status', '/api/site', '/api/door', '/api/session', '/api/recovery'];
    expect(served.size).toBeGreaterThan(50);
    expect([...answered].filter((pattern) => !door.includes(pattern))).toEqual([]);
    const read = (path, token) => call(other.url, 'GET', path, { token });
    expect((await read('/api/matches', 'made-up')).body.code).toBe('bad-token');
    expect((await read(`/%61pi/matches/${id}`)).body.code).toBe('invite-only');
    expect((await read('/metrics', ADMIN)).status).toBe(200);
    expect((await post('/api/players', accounts[0], { name: 'A friend' })).body.code).toBe('invite-only');
    const picture = await read(`/api/matches/${id}/preview.png`, accounts[0].token);
    expect([picture.status, picture.headers.get('cache-control')]).toEqual([200, 'no-store']);
  });

  it('by invitation only, closes the sockets of strangers, and members play on', async () => {
    const { id, accounts, sockets } = await seatTable(other.url);
    const room = (await post('/api/rooms', accounts[0], TABLE)).body;
    const paths = [`/api/matches/${id}/ws`, `/api/rooms/${room.id}/ws`];
    const watching = await Promise.all(paths.map((path) => greet(other, path)));
    expect(watching.map(({ first }) => first)).toEqual(['welcome', 'room']);

    await set({ inviteOnly: true });

    for (const { closed } of watching) expect(await closed).toBe('bad-token');
    for (const path of paths) expect((await greet(other, path)).first).toBe('bad-token');
    expect((await openSocket(other.url, id, { token: accounts[0].token })).seat).toBe(0);
    expect(await sockets.find(isAsked).move({ type: 'draw' })).toMatchObject({ type: 'accepted' });
  });

  it('by invitation only, a pass lets a socket in as a spectator for as long as its token lasts', async () => {
    const { id, accounts } = await seatTable(other.url);
    const room = (await post('/api/rooms', accounts[0], TABLE)).body;
    const spectator = await newPlayer(other.url, 'Sam');
    const screen = new Client({ url: other.url, pass: accounts[0].token });
    const [table, lounge] = [await opened(screen.connect(id)), await opened(screen.rooms.connect(room.id))];

    await set({ inviteOnly: true });

    const later = await opened(screen.connect(id));
    const { seat, view } = await until(later, ({ view }) => view);
    expect([seat, view]).toEqual([null, await spectator.view(id)]);
    expect(lounge.getState()).toMatchObject({ error: null, room: { you: { player: null } } });
    expect(table.getState().error).toBeNull();

    await post('/api/me/token', accounts[0]);

    for (const live of [table, lounge, screen.connect(id)]) {
      expect((await until(live, ({ error }) => error)).error.code).toBe('bad-token');
    }
  });

  it('by invitation only, answers a repeated replacement or erasure as the first time', async () => {
    const account = await signUp(other.url, 'Ann');
    await set({ inviteOnly: true });
    const replace = (key) => post('/api/me/token', account, { key: key.repeat(32) });
    const { body: replaced } = await replace('a');

    expect((await replace('a')).body).toEqual(replaced);
    expect((await replace('b')).body.code).toBe('bad-token');

    const erase = async (token) => (await call(other.url, 'DELETE', '/api/me', { token })).status;
    expect([await erase(replaced.token), await erase(replaced.token), await erase('made-up')]).toEqual([204, 204, 401]);
  });

  it('by invitation only, members read the notes that are shared with them', async () => {
    const [ann, bo] = [await newPlayer(other.url, 'Ann'), await newPlayer(other.url, 'Bo')];
    const { id } = await ann.notes.write(await storeFinishedMatch(other, [ann.player, bo.player]), 5, 'Look');

    await set({ inviteOnly: true });

    expect((await bo.notes.shared(id)).notes).toMatchObject([{ text: 'Look' }]);
  });

  it('admits as many as an invitation is for, even at once, and nobody once it is withdrawn or out of date', async () => {
    await set({ inviteOnly: true });
    const invite = (terms) => asAdmin(desk, 'POST', '/api/invites', terms);
    const [pair, open, old] = [await invite({ label: 'Twins', maxUses: 2 }), await invite(), await invite({ days: 1 })];

    const rush = await Promise.all([desk, other, desk, other, desk].map((node) => enter(node, pair.code)));
    expect(rush.map(({ status }) => status).sort()).toEqual([201, 201, 403, 403, 403]);

    expect((await enter(other, open.code, '')).status).toBe(400);
    const { token } = (await enter(other, open.code)).body;
    await asAdmin(desk, 'DELETE', `/api/invites/${open.id}`);
    expect((await call(other.url, 'GET', '/api/matches', { token })).status).toBe(200);

    expect(old.expiresAt - Date.now()).toBeGreaterThan(23 * 3_600_000);
    await desk.services.db.updateTable('invites').set({ expires_at: 1 }).where('id', '=', old.id).execute();
    for (const code of [open.code, old.code, pair.id, '']) {
      expect((await enter(other, code)).body.code).toBe('bad-invite');
    }
    const { invites } = await asAdmin(other, 'GET', '/api/desk');
    expect(Object.fromEntries(invites.map(({ id, uses, usable }) => [id, [uses, usable]]))).toEqual({
      [pair.id]: [2, false],
      [old.id]: [0, false],
    });
  });

  it('makes a new account a moderator in one request, behind a closed door too', async () => {
    await set({ inviteOnly: true });

    const { token } = await asAdmin(desk, 'POST', '/api/moderators', { name: 'Mo' });

    expect((await call(other.url, 'GET', '/api/disputes', { token })).body).toMatchObject({ moderator: true });
  });
});

it('a node starts with the door, the announcement and the invitations as they were left', async () => {
  const storage = await createStorage();
  let node = await startTestNode({ ...storage.env, ...env });
  onTestFinished(() => node.stop().then(storage.remove));
  const status = { announcement: { text: 'Upgrading' }, matchesStopped: true, inviteOnly: true };
  await asAdmin(node, 'PATCH', '/api/desk', status);
  const { code } = await asAdmin(node, 'POST', '/api/invites');

  await node.stop();
  node = await startTestNode({ ...storage.env, ...env });

  expect(await statusAt(node)).toEqual(status);
  expect((await enter(node, code)).status).toBe(201);
});
