// A room, a tournament and a Party match that a release leaves half played, and how a later one plays them on.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@ninelives/client';
import { verifyLog } from '@ninelives/engine';
import { call, isAsked, openSocket, playOut, readLog, seatTable, signUp } from '../../apps/server/test/wire.ts';

const DAY_MS = 86_400_000;
const clock = { turnMs: DAY_MS, nopeMs: DAY_MS, botMs: 0 };

const socketsOf = (url, id, tokens) => Promise.all(tokens.map((token) => openSocket(url, id, { token })));

/** A read that fails is not tried again, as it would be by `eventually`. */
async function readUntil(read, test) {
  for (;;) {
    const found = await read();
    if (test(found)) return found;
    await setTimeout(50);
  }
}

async function finish(url, id, tokens) {
  const sockets = await socketsOf(url, id, tokens);
  await Promise.all(sockets.map((socket) => playOut(socket)));
}

/** Makes one move in a match, and notes what its first player has seen. */
async function leaveHalfPlayed(url, id, tokens) {
  const sockets = await socketsOf(url, id, tokens);
  const asked = await Promise.race(sockets.map((socket) => socket.until(() => isAsked(socket) && socket)));
  assert.equal((await asked.move(asked.view.legal[0])).type, 'accepted');
  return { id, tokens, events: (await openSocket(url, id, { token: tokens[0] })).events };
}

/** Finds a match still in play, with the `events` that the player at `seat` had seen, and plays it to a sound end. */
export async function playOn(url, { id, tokens, events, seat = 0 }) {
  const sockets = await socketsOf(url, id, tokens);
  assert.deepEqual(sockets[seat].events.slice(0, events.length), events);
  assert.equal(sockets[seat].view.status, 'playing');
  await Promise.all(sockets.map((socket) => playOut(socket)));
  assert.equal(verifyLog(await readLog(url, id), (await call(url, 'GET', '/api/key')).body).sound, true);
}

async function people(url, ...names) {
  const tokens = [];
  for (const name of names) tokens.push((await signUp(url, name)).token);
  return { tokens, clients: tokens.map((token) => new Client({ url, token })) };
}

async function leaveRoom(url) {
  const { tokens, clients } = await people(url, 'Host', 'مهمان');
  const [host, guest] = clients;
  const { id } = await host.rooms.create({ edition: 'zombie', seats: 3, bots: 1, clock });
  const first = await host.rooms.start(await guest.rooms.enter(id));
  await finish(url, first.match, tokens);
  const scored = await readUntil(
    () => host.rooms.get(id),
    ({ played }) => played.length === 1,
  );
  await guest.rooms.ready(scored);
  const { code, settings, match } = await host.rooms.start(scored);
  return { id, code, settings, match: await leaveHalfPlayed(url, match, tokens) };
}

async function playOnInRoom(url, { id, code, settings, match }) {
  const { rooms } = new Client({ url, token: match.tokens[0] });
  assert.equal(await rooms.find(code), id);
  await playOn(url, match);
  const room = await readUntil(
    () => rooms.get(id),
    ({ played }) => played.length === 2,
  );
  assert.deepEqual(
    room.members.map(({ name }) => name),
    ['Host', 'مهمان'],
  );
  for (const [name, value] of Object.entries(settings)) assert.deepEqual(room.settings[name], value);
}

async function leaveTournament(url) {
  const { tokens, clients } = await people(url, 'Organiser', 'Ana', 'João');
  const { tournaments } = clients[0];
  const { id } = await tournaments.create({ name: 'Cup', edition: 'original', seats: 3, rounds: 2, breakMs: 0, clock });
  for (const client of clients) await client.tournaments.enter(id);
  const started = await tournaments.send(id, { type: 'start', round: 1 });
  await finish(url, started.rounds[0].tables[0].match, tokens);
  const { rounds } = await readUntil(
    () => tournaments.get(id),
    (tournament) => tournament.rounds.length === 2,
  );
  const [{ match, result }, second] = rounds.map(({ tables }) => tables[0]);
  return { id, first: { match, result }, match: await leaveHalfPlayed(url, second.match, tokens) };
}

async function playOnInTournament(url, { id, first, match }) {
  const { tournaments } = new Client({ url, token: match.tokens[0] });
  await playOn(url, match);
  const finished = await readUntil(
    () => tournaments.get(id),
    ({ status }) => status === 'finished',
  );
  const [table] = finished.rounds[0].tables;
  assert.deepEqual({ match: table.match, result: table.result }, first);
  assert.deepEqual(await tournaments.check(finished), { sound: true, rounds: 2, logs: 2, deals: true });
}

async function leaveParty(url) {
  const { id, accounts } = await seatTable(url, { edition: 'party', packs: ['imploding'], people: 7, clock });
  const tokens = accounts.map(({ token }) => token);
  return leaveHalfPlayed(url, id, tokens);
}

export async function leaveInMidPlay(url) {
  return { room: await leaveRoom(url), tournament: await leaveTournament(url), party: await leaveParty(url) };
}

export async function playOnFromMidPlay(url, { room, tournament, party }) {
  await playOnInRoom(url, room);
  await playOnInTournament(url, tournament);
  await playOn(url, party);
}
