import { once } from 'node:events';
import { connect } from 'node:net';
import { MAX_ENTROPY_LENGTH, MAX_MOVE_ID_LENGTH, MAX_NAME_LENGTH, MAX_PAGE_SIZE } from '@ninelives/events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { useNode } from '../../test/nodes.ts';
import { call, openSocket, playOut, seatTable, signUp } from '../../test/wire.ts';
import { addressOf } from '../platform/limits/address.ts';
import * as limits from '../platform/limits/limits.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
async function inTurn(count, make) {
  const made = [];
  while (made.length < count) made.push(...(await times(Math.min(50, count - made.length), make)));
  return made;
}

const closeOf = (socket) => socket.until(() => socket.closed);

async function expectTurnedAway(socket, limit) {
  expect(await closeOf(socket)).toEqual({ code: 4429, reason: 'over-limit' });
  const message = limits.LIMIT_MESSAGES[limit];
  expect(socket.frames).toContainEqual({ type: 'refused', id: null, code: 'rate-limited', message });
}

const refusalBy = (limit) => ({ status: 429, body: { code: 'rate-limited', message: limits.LIMIT_MESSAGES[limit] } });

describe('limits', () => {
  // Each test comes from an address of its own, by way of the trusted proxy.
  const node = useNode(null, { env: { NINELIVES_RATE_LIMIT: 'on', NINELIVES_TRUST_PROXY: '127.0.0.1' } });
  let addresses = 0;
  const newAddress = () => ({ 'x-forwarded-for': `192.0.2.${++addresses}` });
  const post = (path, options) => call(node.url, 'POST', path, options);
  const lobby = { edition: 'original', seats: 2 };

  afterEach(async () => {
    vi.useRealTimers();
    for (const socket of node.app.websocketServer.clients) socket.terminate();
    await expect.poll(() => node.services.sessions.size).toBe(0);
  });

  it('twenty friends behind one router meet none, with five tabs each and all at once', async () => {
    const met = vi.fn();
    node.services.signals.on('limited', met);
    const headers = newAddress();

    await times(20, async (friend) => {
      const { token } = (await post('/api/players', { headers, body: { name: `Friend ${friend}` } })).body;
      const lobbies = await times(2, () => post('/api/matches', { headers, token, body: lobby }));
      const sockets = await times(5, () => openSocket(node.url, lobbies[0].body.id, { token }, { headers }));
      expect(sockets.map(({ view }) => view.status)).toEqual(Array(5).fill('lobby'));
    });

    expect(met).not.toHaveBeenCalled();
  });

  it('moves that are played cost nothing, so a bot may play at any speed', async () => {
    const { sockets } = await seatTable(node.url, { people: 1, bots: 1 });
    const [bot] = sockets;
    const now = performance.now();
    vi.useFakeTimers({ toFake: ['performance'] });
    vi.advanceTimersByTime(Math.ceil(now));
    // With the hello, this leaves room for one frame, and no time passes to earn more.
    for (let frame = 2; frame < limits.FRAME_BURST; frame++) await bot.ask({ type: 'nonsense' });

    await playOut(bot);

    expect(bot.frames.filter(({ type }) => type === 'accepted').length).toBeGreaterThan(1);
    expect(bot.closed).toBeNull();
  });

  it('a flood of frames closes that socket alone', async () => {
    const { sockets } = await seatTable(node.url);

    for (let frame = 0; frame < 10 * limits.FRAME_BURST; frame++) sockets[0].send('{}');

    await expectTurnedAway(sockets[0], 'frames');
    expect(await sockets[1].ask('{}')).toMatchObject({ code: 'malformed-frame' });
  });

  it('a frame may fill its limit, and one byte more closes the socket', async () => {
    const [socket] = (await seatTable(node.url)).sockets;

    expect(await socket.ask('x'.repeat(limits.MAX_FRAME_BYTES))).toMatchObject({ code: 'malformed-frame' });
    socket.send('x'.repeat(limits.MAX_FRAME_BYTES + 1));

    expect(await closeOf(socket)).toMatchObject({ code: 1009 });
  });

  it('a body may fill its limit, and one byte more is refused', async () => {
    const bodyOf = (bytes) => ({ body: '{"name":"Ada"}'.padEnd(bytes) });

    expect(await post('/api/players', bodyOf(limits.MAX_BODY_BYTES))).toMatchObject({ status: 201 });
    expect(await post('/api/players', bodyOf(limits.MAX_BODY_BYTES + 1))).toMatchObject({
      status: 413,
      body: { code: 'body-too-large' },
    });
  });

  it.each([
    [0, 'accepts'],
    [1, 'refuses'],
  ])('with %i over the limit, it %s names, entropy, move ids and pages', async (over) => {
    const { id, accounts, sockets } = await seatTable(node.url);
    const text = (limit) => 'x'.repeat(limit + over);

    const answers = await Promise.all([
      post('/api/players', { body: { name: text(MAX_NAME_LENGTH) } }),
      post(`/api/matches/${id}/join`, { token: accounts[0].token, body: { entropy: text(MAX_ENTROPY_LENGTH) } }),
      call(node.url, 'GET', `/api/matches?limit=${MAX_PAGE_SIZE + over}`),
    ]);
    const move = { type: 'move', id: text(MAX_MOVE_ID_LENGTH), prompt: -1, move: { type: 'draw' } };

    expect(answers.map(({ status }) => status)).toEqual(over ? [400, 400, 400] : [201, 200, 200]);
    expect((await sockets[0].ask(move, over ? null : move.id)).code).toBe(over ? 'malformed-frame' : 'stale-prompt');
  });

  it('a socket that never says hello is closed', async () => {
    const { id } = await seatTable(node.url);
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const [mute, polite] = await Promise.all([openSocket(node.url, id, null), openSocket(node.url, id)]);

    vi.advanceTimersByTime(limits.HELLO_TIMEOUT_MS);

    expect(await closeOf(mute)).toEqual({ code: 4408, reason: 'no-hello' });
    expect(await polite.ask('{}')).toMatchObject({ type: 'refused' });
  });

  it('a peer that answers no ping is dropped', async () => {
    const { id } = await seatTable(node.url);
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const [dead, alive] = await times(2, (index) => openSocket(node.url, id, {}, { autoPong: index === 1 }));

    vi.advanceTimersByTime(limits.PING_INTERVAL_MS);
    await once(alive.ws, 'ping');
    // The pong went before this, so the node has read it by the time that it answers.
    await alive.ask('{}');
    vi.advanceTimersByTime(limits.PING_INTERVAL_MS);

    expect(await closeOf(dead)).toMatchObject({ code: 1006 });
    expect(await alive.ask('{}')).toMatchObject({ type: 'refused' });
  });

  it('a client that does not read is cut once its backlog is full', async () => {
    const { id } = await seatTable(node.url);
    const slow = await openSocket(node.url, id);
    const { connection } = [...node.services.sessions].at(-1);
    const closed = once(node.services.signals, 'closed');
    const chunk = JSON.stringify({ padding: 'x'.repeat(limits.MAX_BACKLOG_BYTES / 8) });
    slow.ws.pause();

    // The system's own buffers take a few megabytes first.
    for (let sent = 0; connection.isOpen && sent < 500; sent++) {
      connection.sendText(chunk);
      await new Promise(setImmediate);
    }

    expect(await closed).toEqual(['too-slow']);
    await expect.poll(() => node.services.sessions.size).toBe(2);
    slow.ws.terminate();
  });

  it("a player's sockets are limited, and closing one makes room", async () => {
    const { id, accounts, sockets } = await seatTable(node.url);
    const open = () => openSocket(node.url, id, { token: accounts[0].token });
    const more = await times(limits.SOCKETS_PER_PLAYER - 1, open);
    expect(more.filter(({ closed }) => closed)).toEqual([]);

    await expectTurnedAway(await open(), 'player-sockets');
    sockets[0].close();

    await expect.poll(async () => (await open()).seat).toBe(0);
  });

  it("an address's sockets are limited, and so are spectators, who cannot keep a player out", async () => {
    const { id, accounts } = await seatTable(node.url);
    const { seq } = (await call(node.url, 'GET', `/api/matches/${id}`)).body;
    const watch = (headers) => openSocket(node.url, id, { after: seq, views: false }, { headers });
    const crowd = [];
    while (crowd.length < limits.SPECTATORS_PER_MATCH) {
      const headers = newAddress();
      crowd.push(...(await inTurn(limits.SOCKETS_PER_ADDRESS, () => watch(headers))));
      await expectTurnedAway(await watch(headers), 'address-sockets');
    }

    await expectTurnedAway(await watch(newAddress()), 'spectators');
    expect(crowd.filter(({ closed }) => closed)).toEqual([]);
    expect((await openSocket(node.url, id, { token: accounts[1].token })).seat).toBe(1);
  });

  it("an address's new accounts are limited, and the answer says when to try again", async () => {
    const create = (headers) => post('/api/players', { headers, body: { name: 'Ada' } });
    const headers = newAddress();
    const made = await inTurn(limits.ACCOUNTS_PER_ADDRESS.max, () => create(headers));

    const refused = await create(headers);

    expect(made.every(({ status }) => status === 201)).toBe(true);
    expect(refused).toMatchObject(refusalBy('accounts'));
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await create(newAddress())).toMatchObject({ status: 201 });
    const forged = { 'x-forwarded-for': `198.51.100.1, ${headers['x-forwarded-for']}` };
    expect(await create(forged)).toMatchObject(refusalBy('accounts'));
  });

  it("an address's open lobbies are limited, even when asked for at once, until one closes", async () => {
    const { token } = await signUp(node.url, 'Host');
    const headers = newAddress();
    const create = () => post('/api/matches', { headers, token, body: lobby });
    expect(await post('/api/matches', { headers, body: lobby })).toMatchObject({ status: 401 });

    const answers = await times(limits.OPEN_LOBBIES_PER_ADDRESS + 1, create);

    expect(answers.filter(({ status }) => status !== 201)).toMatchObject([refusalBy('lobbies')]);
    await call(node.url, 'DELETE', `/api/matches/${answers.find(({ body }) => body.id).body.id}`, { token });
    expect(await create()).toMatchObject({ status: 201 });
    expect(await create()).toMatchObject(refusalBy('lobbies'));
  });

  it.each([
    ['matches', limits.MATCHES_PER_ADDRESS, { method: 'POST', url: '/api/matches', payload: lobby }, 401],
    ['requests', limits.REQUESTS_PER_ADDRESS, { url: '/api/key' }, 200],
  ])("an address's %s are limited for a minute, and health checks are not", async (limit, rate, request, usual) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const headers = newAddress();
    const ask = async (what = request) => {
      const answer = await node.app.inject({ ...what, headers });
      return { status: answer.statusCode, body: answer.json() };
    };

    expect(new Set((await inTurn(rate.max, () => ask())).map(({ status }) => status))).toEqual(new Set([usual]));
    expect(await ask()).toEqual(refusalBy(limit));
    expect(await ask({ url: '/healthz' })).toMatchObject({ status: 200 });
    if (limit === 'requests') expect(await upgradeUntilHungUp(node.url, headers)).toMatch(/^HTTP\/1.1 429/);
    vi.advanceTimersByTime(rate.timeWindow);
    expect(await ask()).toMatchObject({ status: usual });
  });
});

async function upgradeUntilHungUp(url, headers) {
  const all = { host: 'localhost', connection: 'upgrade', upgrade: 'websocket', ...headers };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`GET /api/matches/any/ws HTTP/1.1\r\n${lines.join('')}\r\n`);
  return (await socket.toArray()).join('');
}

describe('with no proxy configured', () => {
  const node = useNode(null, { env: { NINELIVES_RATE_LIMIT: 'on' } });

  it('a forwarded address does not count', async () => {
    const create = (index) =>
      call(node.url, 'POST', '/api/players', {
        headers: { 'x-forwarded-for': `192.0.2.${index}` },
        body: { name: 'Ada' },
      });
    await inTurn(limits.ACCOUNTS_PER_ADDRESS.max, create);

    expect(await create(255)).toMatchObject(refusalBy('accounts'));
  });
});

it.each([
  ['192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:50123', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::'],
  ['[2001:db8:1:2::9]:443', '2001:db8:1:2::'],
  ['fe80::1%eth0', 'fe80::'],
  ['_hidden', 'unknown'],
  [undefined, 'unknown'],
])('a request from %s counts against %s', (ip, address) => {
  expect(addressOf({ ip })).toBe(address);
});
