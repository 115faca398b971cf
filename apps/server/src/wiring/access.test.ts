import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import {
  accounts,
  admin,
  everyone,
  host,
  moderators,
  onSocket,
  players,
  ROLES,
  spelledOut,
  visitors,
} from '../../test/access/roles.ts';
import { OWN_PAGE, TABLE, useStage } from '../../test/access/stage.ts';
import { FRAME_TYPES, pathFor, tryFrame, tryRoute, watchRoutes } from '../../test/access/walk.ts';
import { call, signUp } from '../../test/wire.ts';

const lobby = (stage) => stage.openLobby();
const ownMatch = (stage) => stage.dealMatch();
const bySeat = onSocket({ stranger: 'not-seated', seated: 'done' });

/** The rules for a socket that takes a hello and nothing else. */
function listener(path, { is, on }) {
  const refusing = Object.entries(is).map(([role, answer]) => [role, answer === 'done' ? 'malformed-frame' : answer]);
  const ruleFor = (type) => ({ is: type === 'hello' ? is : Object.fromEntries(refusing), on });
  return Object.fromEntries(FRAME_TYPES.map((type) => [`FRAME ${path} ${type}`, ruleFor(type)]));
}

/**
 * A rule for every route, and for every frame on every socket.
 * - `is`: what each role is answered. test/access/roles.ts has the roles.
 * - `on`: what `:id` is. It names a part of the scene in test/access/stage.ts (the live match by default), or is a
 *   function that is given the stage and makes one. `params(stage)` gives other parts of the path.
 * - `body`: what is sent, or a function of the stage and the role. A frame has `fields`, and may come `after` another.
 * - `isLast`: for what leaves no role an account.
 */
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
  'GET /api/session': { is: everyone(200), headers: OWN_PAGE },
  'PUT /api/session': { is: accounts(204), headers: OWN_PAGE },
  'DELETE /api/session': { is: everyone(204), headers: OWN_PAGE },
  'GET /api/me/recovery': { is: accounts(200) },
  'GET /api/me/data': { is: accounts(200) },
  'DELETE /api/me': { is: accounts(204), isLast: true },
  'POST /api/me/recovery': { is: accounts(201) },
  'POST /api/players/:id/recovery': { is: admin(201), on: 'somebody' },
  'POST /api/recovery': { is: everyone(403), body: { code: '0000-0000-0000-0000' } },
  'GET /api/players/:id/logs': { is: visitors(200), on: 'somebody' },
  'POST /api/quick-match': { is: accounts(200), body: TABLE },
  'POST /api/matches': { is: accounts(201), body: TABLE },
  'GET /api/matches': { is: visitors(200) },
  'GET /api/matches/:id': { is: visitors(200) },
  'GET /api/matches/:id/events': { is: visitors(200) },
  'GET /api/matches/:id/receipt': { is: everyone(200) },
  'GET /api/matches/:id/log': { is: everyone(409) },
  'GET /api/matches/:id/ws': { is: everyone(404) },
  'POST /api/matches/:id/join': { is: players(200, 409) },
  'POST /api/matches/:id/bots': { is: host(200), on: lobby },
  'POST /api/matches/:id/start': { is: host(204), on: lobby },
  'DELETE /api/matches/:id/seats/:seat': { is: host(204), on: lobby },
  'DELETE /api/matches/:id': { is: host(204), on: lobby },
  'POST /api/matches/:id/rematch': { is: players(200), on: 'ended' },
  'POST /api/matches/:id/disputes': { is: players(201), body: { seq: 1, reason: 'Why?' } },
  'GET /api/disputes': { is: accounts(200) },
  'GET /api/disputes/:id': { is: { ...accounts(404), moderator: 200, player: 200 }, on: 'dispute' },
  'GET /api/disputes/:id/case': { is: { ...accounts(404), moderator: 409, player: 409 }, on: 'dispute' },
  'POST /api/disputes/:id/rulings': {
    is: moderators(409),
    on: 'dispute',
    body: { outcome: 'void', note: 'Because.' },
  },
  'GET /api/matches/:id/preview.png': { is: everyone(200) },
  'GET /api/matches/:id/notes': { is: accounts(200) },
  'PUT /api/matches/:id/notes/:seq': { is: accounts(409), body: { text: 'Hm.' } },
  'DELETE /api/matches/:id/notes/:seq': { is: accounts(409) },
  'DELETE /api/matches/:id/notes': { is: accounts(200) },
  'GET /api/notes/:id': { is: everyone(404) },
  'GET /api/matches/:id/annotations': { is: visitors(200) },
  'GET /api/matches/:id/names': { is: everyone(200) },
  'GET /api/matches/:id/result': { is: everyone(409) },
  'POST /api/matches/:id/votes': { is: players(204), body: { motion: 'pause', inFavour: false } },
  'GET /api/me/ws': { is: everyone(404) },
  'POST /api/rooms': { is: accounts(201), body: TABLE },
  'GET /api/rooms': { is: everyone(200) },
  'GET /api/room-codes/:code': { is: everyone(200) },
  'GET /api/rooms/:id': { is: visitors(200), on: 'room' },
  'GET /api/rooms/:id/preview.png': { is: everyone(200), on: 'room' },
  'GET /api/rooms/:id/ws': { is: everyone(404), on: 'room' },
  'POST /api/rooms/:id/commands': { is: host(200), on: 'room', body: { type: 'lock', locked: true } },
  'POST /api/rooms/:id/chat': { is: players(201), on: 'room', body: { text: 'Hello' } },
  'GET /api/rooms/:id/chat': { is: players(200), on: 'room' },
  'POST /api/rooms/:id/chat/:message/reports': { is: players(204), on: 'room' },
  'DELETE /api/rooms/:id/chat/:message': { is: host(204), on: 'room' },
  'GET /api/chat-reports': { is: moderators(200) },
  'DELETE /api/chat-reports/:id': { is: moderators(404) },
  'POST /api/tournaments': { is: accounts(201), body: { ...TABLE, name: 'Cup' } },
  'GET /api/tournaments': { is: visitors(200) },
  'GET /api/tournaments/:id': { is: visitors(200), on: 'tournament' },
  'GET /api/tournaments/:id/standings.csv': { is: everyone(200), on: 'tournament' },
  'GET /api/tournaments/:id/ws': { is: everyone(404), on: 'tournament' },
  'POST /api/tournaments/:id/commands': {
    is: host(200),
    on: 'tournament',
    body: { type: 'schedule', round: 1, at: null },
  },
  'GET /api/status': { is: everyone(200) },
  'POST /api/door': { is: everyone(403), body: { name: 'New', invite: 'made-up' } },
  'GET /api/desk': { is: admin(200) },
  'PATCH /api/desk': { is: admin(200), body: { announcement: null } },
  'POST /api/invites': { is: admin(201) },
  'DELETE /api/invites/:id': { is: admin(204) },
  'POST /api/moderators': { is: admin(201), body: { name: 'New' } },
  'GET /api/disputes/:id/background': { is: { ...accounts(404), moderator: 200, player: 200 }, on: 'dispute' },
  'POST /api/disputes/:id/replies': {
    is: { ...accounts(404), moderator: 403, player: 409 },
    on: 'dispute',
    body: { text: 'No.' },
  },
  'POST /api/moderation/acts': {
    is: moderators(201),
    body: ({ scene }) => ({ type: 'mute', player: scene.somebody, forMs: 1, reason: 'Because.' }),
  },
  'GET /api/moderation/acts': { is: accounts(200) },
  'GET /api/moderation/queue': { is: accounts(200) },
  'DELETE /api/moderation/reports/:id': { is: moderators(404) },
  'GET /api/players/:id/sanctions': { is: moderators(200), on: 'somebody' },
  'POST /api/players/:id/reports': { is: accounts(204), on: 'somebody' },
  'GET /api/moderators': { is: admin(200) },
  'PUT /api/moderators/:id': { is: admin(204), on: 'somebody' },
  'DELETE /api/moderators/:id': { is: admin(204), on: 'somebody' },
  'POST /api/me/bot': { is: accounts(200) },

  'FRAME /api/matches/:id/ws hello': { is: onSocket({ stranger: 'done' }) },
  'FRAME /api/matches/:id/ws move': {
    is: { ...bySeat, seated: 'not-asked', player: 'done' },
    on: ownMatch,
    fields: (view) => ({ id: 'a', prompt: view.prompt.id, move: { type: 'draw' } }),
  },
  'FRAME /api/matches/:id/ws react': { is: bySeat, fields: () => ({ reaction: 'wow' }) },
  'FRAME /api/matches/:id/ws leave': { is: bySeat, on: ownMatch },
  'FRAME /api/matches/:id/ws back': { is: bySeat, on: ownMatch, after: { type: 'leave' } },
  ...listener('/api/rooms/:id/ws', { is: onSocket({ stranger: 'done' }), on: 'room' }),
  ...listener('/api/tournaments/:id/ws', { is: onSocket({ stranger: 'done' }), on: 'tournament' }),
  ...listener('/api/me/ws', { is: onSocket({ stranger: 'closed: bad-token', account: 'done' }) }),
};

const inOrder = Object.entries(ACCESS).sort(
  ([, one], [, other]) => Number(one.isLast ?? 0) - Number(other.isLast ?? 0),
);
const served = watchRoutes();

describe('access', () => {
  const stage = useStage();
  const { node, as, tokens, scene, secrets, expectNoSecrets } = stage;

  it('every route and every frame has a rule', () => {
    expect([...served].sort()).toEqual(Object.keys(ACCESS).sort());
  });

  it.each(inOrder)('%s answers each role as it should, and tells no secret', async (name, rule) => {
    const [method, pattern, frame] = name.split(' ');
    const shared = frame ? null : await pathFor(stage, pattern, rule);

    const answers = {};
    for (const role of ROLES) {
      answers[role] = frame
        ? await tryFrame(stage, role, frame, await pathFor(stage, pattern, rule), rule)
        : await tryRoute(stage, role, method, shared, rule);
    }

    expect(answers).toEqual(spelledOut(rule.is));
  });

  it('after all that, the log and the metrics hold no secret and no id', async () => {
    const { body: metrics } = await as('stranger', 'GET', '/metrics');

    expect(stage.logged).toContain('"route":"/api/matches/:id/join"');
    // The log hides what looks like a secret, and here it had nothing to hide.
    for (const secret of [...secrets, ...Object.values(tokens), ...Object.values(scene), '[hidden]']) {
      expect(stage.logged + metrics).not.toContain(secret);
    }
  });

  it('an error from the database that quotes a seed or a token is logged and answered without them', async () => {
    const run = (text) => sql.raw(text).execute(node.services.db);
    await run(`create function tell_all() returns trigger language plpgsql as $$
      begin raise exception 'cannot store % for %', new.body::json ->> 'seed', '${tokens.host}'; end $$`);
    await run('create trigger tell_all before insert on events for each row execute function tell_all()');

    const answer = await call(node.url, 'POST', '/api/matches', {
      token: (await signUp(node.url, 'Late')).token,
      body: TABLE,
    });

    expect(answer).toMatchObject({ status: 500, body: { code: 'internal' } });
    expect(stage.logged).toContain('cannot store [hidden] for [hidden]');
    expectNoSecrets('stranger', [answer.body, stage.logged]);
  });
});
