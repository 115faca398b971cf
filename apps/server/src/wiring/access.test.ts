import { subscribe } from 'node:diagnostics_channel';
import { CARDS, clientFrameSchema } from '@ninelives/events';
import { sql } from 'kysely';
import { beforeAll, describe, expect, it } from 'vitest';
import { safeTop, useDealingNode } from '../../test/deals.ts';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { call, openSocket, PATIENT_CLOCK, seatTable, signUp } from '../../test/wire.ts';
import { createLog } from '../platform/log.ts';
import { readSecret, SIGNING_KEY } from '../platform/storage/secrets.ts';

const ADMIN_TOKEN = 'open-sesame';

/** `rival` plays in another match, and `spectator` has an account but no seat. The host plays too. */
const ROLES = ['stranger', 'rival', 'spectator', 'moderator', 'player', 'host'];

const everyone = (status) => ROLES.map(() => status);
const accounts = (status) => [401, ...everyone(status).slice(1)];
const players = (status, others = 403) => [401, others, others, others, status, status];
const host = (status) => [401, 403, 403, 403, 403, status];
const table = { edition: 'original', seats: 4 };

/** What each role is answered, in the order of ROLES. `:id` is the live match, or the part of the scene named `on`. */
const ACCESS = {
  'GET /healthz': { is: everyone(200) },
  'GET /readyz': { is: everyone(200) },
  'GET /metrics': { is: everyone(200) },
  'GET /api/key': { is: everyone(200) },
  'GET /api/site': { is: everyone(200) },
  'GET /api/editions': { is: everyone(200), namesCards: true },
  'GET /api/examples': { is: everyone(200) },
  'GET /api/leaderboards/:edition': { is: everyone(200) },
  'POST /api/players': { is: everyone(201), body: { name: 'New' } },
  'GET /api/players/:id': { is: everyone(200), on: 'somebody' },
  'GET /api/me': { is: accounts(200) },
  'PATCH /api/me': { is: accounts(200), body: { name: 'Renamed' } },
  'POST /api/me/token': { is: accounts(200) },
  'POST /api/quick-match': { is: accounts(200), body: table },
  'POST /api/matches': { is: accounts(201), body: table },
  'GET /api/matches': { is: everyone(200) },
  'GET /api/matches/:id': { is: everyone(200) },
  'GET /api/matches/:id/events': { is: everyone(200) },
  'GET /api/matches/:id/receipt': { is: everyone(200) },
  'GET /api/matches/:id/log': { is: everyone(409) },
  'GET /api/matches/:id/ws': { is: everyone(404) },
  'POST /api/matches/:id/join': { is: players(200, 409) },
  'POST /api/matches/:id/bots': { is: host(200), on: 'lobby' },
  'POST /api/matches/:id/start': { is: host(204), on: 'lobby' },
  'DELETE /api/matches/:id/seats/:seat': { is: host(204), on: 'lobby' },
  'DELETE /api/matches/:id': { is: host(204), on: 'lobby' },
  'POST /api/matches/:id/rematch': { is: players(200), on: 'ended' },
  'POST /api/matches/:id/disputes': { is: players(201), body: { seq: 1, reason: 'Why?' } },
  'GET /api/disputes': { is: accounts(200) },
  'GET /api/disputes/:id': { is: [401, 404, 404, 200, 200, 404], on: 'dispute' },
  'GET /api/disputes/:id/case': { is: [401, 404, 404, 409, 409, 404], on: 'dispute' },
  'POST /api/disputes/:id/rulings': {
    is: [401, 403, 403, 409, 403, 403],
    on: 'dispute',
    body: { outcome: 'void', note: 'Because.' },
  },
  'GET /api/matches/:id/preview.png': { is: everyone(200) },
  'GET /api/matches/:id/notes': { is: accounts(200) },
  'PUT /api/matches/:id/notes/:seq': { is: accounts(409), body: { text: 'Hm.' } },
  'DELETE /api/matches/:id/notes/:seq': { is: accounts(409) },
  'DELETE /api/matches/:id/notes': { is: accounts(200) },
  'GET /api/notes/:id': { is: everyone(404) },
  'GET /api/matches/:id/annotations': { is: everyone(200) },
  'GET /api/matches/:id/result': { is: everyone(409) },
  'POST /api/matches/:id/votes': { is: players(204), body: { motion: 'pause', inFavour: false } },
  'GET /api/me/ws': { is: everyone(404) },
  'POST /api/rooms': { is: accounts(201), body: table },
  'GET /api/rooms': { is: everyone(200) },
  'GET /api/room-codes/:code': { is: everyone(200) },
  'GET /api/rooms/:id': { is: everyone(200), on: 'room' },
  'GET /api/rooms/:id/ws': { is: everyone(404), on: 'room' },
  'POST /api/rooms/:id/commands': { is: host(200), on: 'room', body: { type: 'lock', locked: true } },
  'POST /api/rooms/:id/chat': { is: players(201), on: 'room', body: { text: 'Hello' } },
  'GET /api/rooms/:id/chat': { is: players(200), on: 'room' },
  'POST /api/rooms/:id/chat/:message/reports': { is: players(204), on: 'room' },
  'DELETE /api/rooms/:id/chat/:message': { is: [401, 403, 403, 204, 403, 204], on: 'room' },
  'GET /api/chat-reports': { is: [401, 403, 403, 200, 403, 403] },
  'DELETE /api/chat-reports/:id': { is: [401, 403, 403, 404, 403, 403] },
  'GET /api/moderators': { is: accounts(403) },
  'PUT /api/moderators/:id': { is: accounts(403), on: 'somebody' },
  'DELETE /api/moderators/:id': { is: accounts(403), on: 'somebody' },
};

/** Files that are the same for everyone, and made of nothing that is stored. */
const STATIC = /^GET \/(\*$|api\/(docs|openapi\.json|schemas\/))/;

const routes = new Set();
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url }) => {
    for (const one of [method].flat()) if (one !== 'HEAD') routes.add(`${one} ${url}`);
  }),
);

describe('access', () => {
  let logged = '';
  const log = createLog({ logLevel: 'debug' }, { write: (line) => (logged += line) });
  const node = useDealingNode(null, { log, env: { NINELIVES_ADMIN_TOKEN: ADMIN_TOKEN } });
  const tokens = {};
  const scene = {};
  const secrets = [ADMIN_TOKEN];
  let live;
  let hands;

  const as = (role, method, path, body) => call(node.url, method, path, { token: tokens[role], body });

  async function openLobby() {
    const { id } = (await as('host', 'POST', '/api/matches', { ...table, clock: PATIENT_CLOCK })).body;
    for (const role of ['host', 'player']) await as(role, 'POST', `/api/matches/${id}/join`);
    return id;
  }

  /** Nothing has been played, so the only cards that anyone may be told of are their own. */
  function expectNoSecrets(role, answer, { namesCards = false } = {}) {
    const text = JSON.stringify(answer);
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    const hidden = CARDS.filter((card) => !namesCards && !hands[role]?.includes(card));
    expect(hidden.filter((card) => text.includes(`"${card}"`))).toEqual([]);
  }

  beforeAll(async () => {
    const rivals = await seatTable(node.url);
    live = await node.deal((game) => safeTop(game) && game.hands[0].some((card) => !game.hands[1].includes(card)), {
      people: 2,
    });
    const [spectator, moderator] = await Promise.all(['S', 'M'].map((name) => signUp(node.url, name)));
    const people = {
      rival: rivals.accounts[0],
      spectator,
      moderator,
      player: live.accounts[1],
      host: live.accounts[0],
    };
    for (const [role, { token }] of Object.entries(people)) tokens[role] = token;
    await call(node.url, 'PUT', `/api/moderators/${moderator.id}`, { token: ADMIN_TOKEN });

    await live.sockets[0].move({ type: 'draw' });
    const { game } = await node.services.matches.current(live.id);
    hands = { host: game.hands[0], player: game.hands[1] };
    secrets.push(game.seed, await readSecret(node.services.db, SIGNING_KEY), ...Object.values(tokens));
    const dispute = await as('player', 'POST', `/api/matches/${live.id}/disputes`, { seq: game.seq, reason: 'Why?' });
    const ended = await storeFinishedMatch(node, [people.host.id, people.player.id]);
    const room = (await as('host', 'POST', '/api/rooms', table)).body;
    await as('player', 'POST', `/api/rooms/${room.id}/commands`, { type: 'enter' });
    await as('host', 'POST', `/api/rooms/${room.id}/chat`, { text: 'Welcome' });
    Object.assign(scene, { room: room.id, code: room.code });
    Object.assign(scene, { live: live.id, ended, dispute: dispute.body.id, somebody: spectator.id });
  });

  it('every route of the app is in this walk', () => {
    expect([...routes].filter((route) => !STATIC.test(route)).sort()).toEqual(Object.keys(ACCESS).sort());
  });

  it.each(Object.keys(ACCESS))('%s answers each role as it should, and tells no secret', async (route) => {
    const { is, on = 'live', body, namesCards } = ACCESS[route];
    const [method, pattern] = route.split(' ');
    const id = on === 'lobby' ? await openLobby() : scene[on];
    const values = { id, seat: 0, seq: 1, message: 1, edition: 'original', code: scene.code };
    const path = pattern.replace(/:(\w+)/g, (_, name) => values[name]);

    const statuses = [];
    for (const role of ROLES) {
      const answer = await as(role, method, path, body);
      statuses.push(answer.status);
      expectNoSecrets(role, [answer.body, [...answer.headers]], { namesCards });
      if (route === 'POST /api/me/token' && tokens[role]) {
        tokens[role] = answer.body.token;
        secrets.push(answer.body.token);
      }
    }

    expect(statuses).toEqual(is);
    if (is[0] === 401)
      expect((await call(node.url, method, path, { token: 'wrong', body })).status).toBeOneOf([401, 403]);
  });

  it.each(ROLES.filter((role) => role !== 'player'))(
    'no frame from the %s acts for the seat that is asked',
    async (role) => {
      const socket = await openSocket(node.url, live.id, { token: tokens[role], seat: 1 });
      const { seq, prompt } = socket.view;
      const isSeated = role === 'host';
      const claim = { seat: 1, player: live.accounts[1].id };
      const frames = {
        hello: [{ token: tokens.player }, 'malformed-frame'],
        move: [{ id: 'theirs', prompt: prompt.id, move: { type: 'draw' } }, isSeated ? 'not-asked' : 'not-seated'],
        react: [{ reaction: 'wow' }, 'not-seated'],
        leave: [{}, 'not-seated'],
        back: [{}, 'not-seated'],
      };
      expect(Object.keys(frames).sort()).toEqual(clientFrameSchema.options.map(({ shape }) => shape.type.value).sort());
      expect(prompt.seats).toEqual([1]);

      for (const [type, [fields, code]] of Object.entries(frames)) {
        if (isSeated && code === 'not-seated') socket.send({ type, ...claim, ...fields });
        else expect(await socket.ask({ type, ...claim, ...fields })).toMatchObject({ type: 'refused', code });
      }

      // A seated player's frames do act, on their own seat.
      if (isSeated) await socket.until(() => socket.view.seq === seq + 2);
      const acted = [...socket.events.slice(seq), ...socket.frames.filter(({ type }) => type === 'reaction')];
      expect(acted.map(({ seat }) => seat)).toEqual(isSeated ? [0, 0, 0] : []);
      expect((await as(role, 'GET', `/api/matches/${live.id}`)).body.seq).toBe(socket.view.seq);
      expectNoSecrets(role, socket.frames);
    },
  );

  it('the player who is asked may move, and is shown no hand but their own', async () => {
    const socket = await openSocket(node.url, live.id, { token: tokens.player });

    expectNoSecrets('player', socket.frames);
    expect(socket.view.hand).toEqual(hands.player);
    expect(await socket.move({ type: 'draw' })).toMatchObject({ type: 'accepted' });
  });

  it('after all that, the log and the metrics hold no secret and no id', async () => {
    const { body: metrics } = await as('stranger', 'GET', '/metrics');

    expect(logged).toContain('"route":"/api/matches/:id/join"');
    // The log hides what looks like a secret, and here it had nothing to hide.
    for (const secret of [...secrets, ...Object.values(scene), '[hidden]']) {
      expect(logged + metrics).not.toContain(secret);
    }
  });

  it('an error from the database that quotes a seed or a token is logged and answered without them', async () => {
    const run = (text) => sql.raw(text).execute(node.services.db);
    await run(`create function tell_all() returns trigger language plpgsql as $$
      begin raise exception 'cannot store % for %', new.body::json ->> 'seed', '${tokens.host}'; end $$`);
    await run('create trigger tell_all before insert on events for each row execute function tell_all()');

    const answer = await as('host', 'POST', '/api/matches', table);

    expect(answer).toMatchObject({ status: 500, body: { code: 'internal' } });
    expect(logged).toContain('cannot store [hidden] for [hidden]');
    expectNoSecrets('stranger', [answer.body, logged]);
  });
});
