import { verifyLog } from '@ninelives/engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newPlayer } from '../../test/cluster.ts';
import { useNode } from '../../test/nodes.ts';
import { call, openSocket, PATIENT_CLOCK, playOut, readLog, seatTable, signUp } from '../../test/wire.ts';
import * as limits from '../platform/limits/limits.ts';
import { createAccount } from '../players/accounts.ts';

// The same limits, but for three that would take long to reach.
vi.mock('../platform/limits/limits.ts', async (original) => {
  const real = await original();
  const lowered = (name, max) => ({ [name]: { ...real[name], max } });
  return {
    ...real,
    ...lowered('BOT_MATCHES_PER_ADDRESS', 3),
    ...lowered('DAILY_MATCHES_PER_ADDRESS', 12),
    ...lowered('LEAVES_PER_PLAYER', 2),
  };
});

const node = useNode(null, { env: { NINELIVES_RATE_LIMIT: 'on', NINELIVES_TRUST_PROXY: '127.0.0.1' } });
const refusalBy = (limit) => ({ status: 429, body: { code: 'rate-limited', message: limits.LIMIT_MESSAGES[limit] } });
let addresses = 0;

/** A new player at a new address. */
async function visitor() {
  const { token } = await signUp(node.url, 'Visitor');
  const headers = { 'x-forwarded-for': `192.0.2.${++addresses}` };
  return Object.assign((method, path, body) => call(node.url, method, path, { token, headers, body }), { headers });
}

/** Lengthens a log with these commands, again and again. */
async function pad(id, length, ...commands) {
  const match = await node.services.matches.get(id);
  await match.submit((proposal, at) => {
    while (proposal.game.seq < length) for (const command of commands) if (proposal.decide({ ...command, at })) return;
  });
  return match.game.seq;
}

const comingAndGoing = (seat) => [
  { type: 'join', player: 'nuisance', name: 'Nuisance' },
  { type: 'unseat', seat },
];

function stopTheClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
}

it('one who joins and leaves again and again is stopped, and a neighbour still gets that table', async () => {
  stopTheClock();
  const [nuisance, neighbour] = await Promise.all([newPlayer(node.url), newPlayer(node.url)]);
  const { id } = await neighbour.createMatch({ edition: 'original', seats: 3 });

  for (let joins = 0; joins < limits.JOINS_PER_PLAYER_AND_TABLE.max; joins++) {
    await nuisance.unseat(id, await nuisance.join(id));
  }

  await expect(nuisance.join(id)).rejects.toMatchObject({ message: limits.LIMIT_MESSAGES.joins });
  expect(await neighbour.join(id)).toBe(0);
});

it.each([
  ['is empty', 0, 4],
  ['has someone in it', 1, 5],
])('a quick-match lobby that nobody can join any more, and %s, gives way to a new one', async (_, waiting, seats) => {
  const [first, late] = await Promise.all([newPlayer(node.url), newPlayer(node.url)]);
  const wish = { edition: 'original', seats };
  const { id } = await first.quickMatch(wish);
  if (!waiting) await first.unseat(id, 0);

  expect(await pad(id, 10_000, ...comingAndGoing(waiting))).toBeLessThan(limits.MAX_LOBBY_EVENTS + 2);

  const found = await late.quickMatch(wish);
  expect(await late.view(found.id)).toMatchObject({ status: 'lobby', seq: 2 });
  expect(await first.view(id)).toMatchObject({ status: 'cancelled' });
});

it('someone waiting for a quick match keeps their table through some hundreds of comings and goings', async () => {
  const [first, late] = await Promise.all([newPlayer(node.url), newPlayer(node.url)]);
  const wish = { edition: 'zombie', seats: 3 };
  const { id } = await first.quickMatch(wish);

  await pad(id, 500, ...comingAndGoing(1));

  expect(await late.quickMatch(wish)).toMatchObject({ id, seat: 1 });
});

it('matches of bots alone are limited however they are dealt, and those with a person are not', async () => {
  const ask = await visitor();
  const create = (bots) => ask('POST', '/api/matches', { edition: 'original', seats: 2, bots });
  const ways = [
    () => create(2),
    async () => ask('POST', `/api/matches/${(await create(1)).body.id}/bots`),
    async () => ask('POST', `/api/matches/${(await create(0)).body.id}/start`, { fillWithBots: 'easy' }),
  ];

  for (const way of ways) expect((await way()).status).toBeLessThan(300);
  for (const way of ways) expect(await way()).toMatchObject(refusalBy('bot-matches'));

  const { id } = (await create(0)).body;
  await ask('POST', `/api/matches/${id}/join`);
  expect(await ask('POST', `/api/matches/${id}/bots`)).toMatchObject({ status: 200 });
});

it("an address's matches are limited by the day, quick matches among them", async () => {
  stopTheClock();
  const ask = await visitor();
  const table = { edition: 'original-2025', seats: 5 };
  const create = () => ask('POST', '/api/matches', table);
  for (let made = 0; made < limits.DAILY_MATCHES_PER_ADDRESS.max; made++) expect((await create()).status).toBe(201);
  const { id } = (await ask('POST', '/api/quick-match', table)).body;

  const refused = await create();

  expect(refused).toMatchObject(refusalBy('daily-matches'));
  expect(refused.headers.get('retry-after')).toBe('86400');
  expect(await ask('POST', `/api/matches/${id}/join`)).toMatchObject(refusalBy('daily-matches'));
  vi.advanceTimersByTime(86_400_000);
  expect((await create()).status).toBe(201);
});

it('a read costs its events, so a padded log can be read 60 times a minute and its news freely', async () => {
  stopTheClock();
  const { id, accounts } = await seatTable(node.url);
  const filing = { token: accounts[0].token, body: { seq: 5, reason: 'Why?' } };
  const dispute = (await call(node.url, 'POST', `/api/matches/${id}/disputes`, filing)).body;
  const length = await pad(id, 10_000, { type: 'leave', seat: 0 }, { type: 'back', seat: 0 });
  const [ask, other] = await Promise.all([visitor(), visitor()]);
  const allowed = Math.floor(limits.EVENTS_READ_PER_ADDRESS.max / length);

  for (let reads = 0; reads < allowed; reads++) expect((await ask('GET', `/api/matches/${id}/log`)).status).toBe(409);

  expect(allowed).toBeLessThanOrEqual(60);
  for (const path of ['log', 'events']) {
    expect(await ask('GET', `/api/matches/${id}/${path}`)).toMatchObject(refusalBy('events-read'));
  }
  expect(await ask('GET', `/api/disputes/${dispute.id}/case`)).toMatchObject(refusalBy('events-read'));
  await expect(openSocket(node.url, id, {}, { headers: ask.headers })).rejects.toThrow('429');
  for (const path of ['', `/events?after=${length}`])
    expect((await ask('GET', `/api/matches/${id}${path}`)).status).toBe(200);
  expect((await other('GET', `/api/matches/${id}/events`)).body.events).toHaveLength(length);
});

it('a player cannot pad a log by leaving and coming back, and can always come back', async () => {
  const { sockets } = await seatTable(node.url, { clock: { botMs: 10_000 } });
  const [socket] = sockets;

  for (const type of ['leave', 'back', 'leave', 'back']) {
    const { seq } = socket.view;
    socket.send({ type });
    await socket.until(() => socket.view.seq > seq);
  }

  expect(await socket.ask({ type: 'leave' })).toMatchObject({ message: limits.LIMIT_MESSAGES.leaves });
  expect(socket.view.seats[0].away).toBe(false);
});

it('a blank name is refused, but an account that has one still plays, and its log verifies', async () => {
  expect(await signUp(node.url, '\u2800')).toMatchObject({ code: 'bad-request', message: 'name: must be visible' });
  const { token } = await createAccount(node.services.db, '\u2800', 0);
  const body = { edition: 'original', seats: 2, bots: 1, clock: PATIENT_CLOCK };
  const { id } = (await call(node.url, 'POST', '/api/matches', { token, body })).body;

  await call(node.url, 'POST', `/api/matches/${id}/join`, { token });
  await playOut(await openSocket(node.url, id, { token }));

  expect((await call(node.url, 'GET', '/api/me', { token })).body.name).toBe('\u2800');
  expect(verifyLog(await readLog(node.url, id))).toMatchObject({ sound: true });
});
