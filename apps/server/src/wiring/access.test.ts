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
function listener(path, { to, is, on }) {
  const refusing = Object.entries(is).map(([role, answer]) => [role, answer === 'done' ? 'malformed-frame' : answer]);
  const ruleFor = (type) => ({ to, is: type === 'hello' ? is : Object.fromEntries(refusing), on });
  return Object.fromEntries(FRAME_TYPES.map((type) => [`FRAME ${path} ${type}`, ruleFor(type)]));
}

/**
 * A rule for every route, and for every frame on every socket.
 * - `to`: what it is for, which says whether a mute or a suspension bars it. Watching counts as `play`.
 * - `isDoor`: it stays open to a stranger while the server is by invitation only.
 * - `is`: what each role is answered. test/access/roles.ts has the roles.
 * - `on`: what `:id` is. It names a part of the scene in test/access/stage.ts (the live match by default), or is a
 *   function that is given the stage and makes one. `params(stage)` gives other parts of the path.
 * - `body`: what is sent, or a function of the stage and the role. A frame has `fields`, and may come `after` another.
 * - `isLast`: for what leaves no role an account.
 */
const ACCESS = {
  'GET /healthz': { to: 'read', isDoor: true, is: everyone(200) },
  'GET /readyz': { to: 'read', isDoor: true, is: everyone(200) },
  'GET /metrics': { to: 'read', is: everyone(200) },
  'GET /api/key': { to: 'read', is: everyone(200) },
  'GET /api/site': { to: 'read', isDoor: true, is: everyone(200) },
  'GET /api/editions': { to: 'read', is: everyone(200), namesCards: true },
  'GET /api/examples': { to: 'read', is: everyone(200) },
  'GET /api/leaderboards/:edition': { to: 'read', is: everyone(200) },
  'POST /api/players': { to: 'keep', is: everyone(201), body: { name: 'New' } },
  'GET /api/players/:id': { to: 'read', is: everyone(200), on: 'somebody' },
  'GET /api/me': { to: 'read', is: accounts(200) },
  'PATCH /api/me': { to: 'speak', is: accounts(200), body: { name: 'Renamed' } },
  'POST /api/me/token': { to: 'keep', is: accounts(200) },
  'GET /api/session': { to: 'read', isDoor: true, is: everyone(200), headers: OWN_PAGE },
  'PUT /api/session': { to: 'keep', isDoor: true, is: accounts(204), headers: OWN_PAGE },
  'DELETE /api/session': { to: 'keep', isDoor: true, is: everyone(204), headers: OWN_PAGE },
  'GET /api/me/recovery': { to: 'read', is: accounts(200) },
  'GET /api/me/data': { to: 'read', is: accounts(200) },
  'DELETE /api/me': { to: 'keep', is: accounts(204), isLast: true },
  'POST /api/me/recovery': { to: 'keep', is: accounts(201) },
  'POST /api/players/:id/recovery': { to: 'administer', is: admin(201), on: 'somebody' },
  'POST /api/recovery': { to: 'keep', isDoor: true, is: everyone(403), body: { code: '0000-0000-0000-0000' } },
  'GET /api/players/:id/logs': { to: 'read', is: visitors(200), on: 'somebody' },
  'POST /api/quick-match': { to: 'play', is: accounts(200), body: TABLE },
  'POST /api/matches': { to: 'play', is: accounts(201), body: TABLE },
  'GET /api/matches': { to: 'read', is: visitors(200) },
  'GET /api/matches/:id': { to: 'read', is: visitors(200) },
  'GET /api/matches/:id/events': { to: 'read', is: visitors(200) },
  'GET /api/matches/:id/receipt': { to: 'read', is: everyone(200) },
  'GET /api/matches/:id/log': { to: 'read', is: everyone(409) },
  'GET /api/matches/:id/ws': { to: 'read', is: everyone(404) },
  'POST /api/matches/:id/join': { to: 'play', is: players(200, 409) },
  'POST /api/matches/:id/bots': { to: 'play', is: host(200), on: lobby },
  'POST /api/matches/:id/start': { to: 'play', is: host(204), on: lobby },
  'DELETE /api/matches/:id/seats/:seat': { to: 'play', is: host(204), on: lobby },
  'DELETE /api/matches/:id': { to: 'play', is: host(204), on: lobby },
  'POST /api/matches/:id/rematch': { to: 'play', is: players(200), on: 'ended' },
  'POST /api/matches/:id/disputes': { to: 'play', is: players(201), body: { seq: 1, reason: 'Why?' } },
  'GET /api/disputes': { to: 'read', is: accounts(200) },
  'GET /api/disputes/:id': { to: 'read', is: { ...accounts(404), moderator: 200, player: 200 }, on: 'dispute' },
  'GET /api/disputes/:id/case': { to: 'read', is: { ...accounts(404), moderator: 409, player: 409 }, on: 'dispute' },
  'POST /api/disputes/:id/rulings': {
    to: 'play',
    is: moderators(409),
    on: 'dispute',
    body: { outcome: 'void', note: 'Because.' },
  },
  'GET /api/matches/:id/preview.png': { to: 'read', is: everyone(200) },
  'GET /api/matches/:id/notes': { to: 'read', is: accounts(200) },
  'PUT /api/matches/:id/notes/:seq': { to: 'speak', is: accounts(409), body: { text: 'Hm.' } },
  'DELETE /api/matches/:id/notes/:seq': { to: 'play', is: accounts(409) },
  'DELETE /api/matches/:id/notes': { to: 'play', is: accounts(200) },
  'GET /api/notes/:id': { to: 'read', is: everyone(404) },
  'GET /api/matches/:id/annotations': { to: 'read', is: visitors(200) },
  'GET /api/matches/:id/names': { to: 'read', is: everyone(200) },
  'GET /api/matches/:id/result': { to: 'read', is: everyone(409) },
  'POST /api/matches/:id/votes': { to: 'play', is: players(204), body: { motion: 'pause', inFavour: false } },
  'GET /api/me/ws': { to: 'read', is: everyone(404) },
  'POST /api/rooms': { to: 'play', is: accounts(201), body: TABLE },
  'GET /api/rooms': { to: 'read', is: everyone(200) },
  'GET /api/room-codes/:code': { to: 'read', is: everyone(200) },
  'GET /api/rooms/:id': { to: 'read', is: visitors(200), on: 'room' },
  'GET /api/rooms/:id/preview.png': { to: 'read', is: everyone(200), on: 'room' },
  'GET /api/rooms/:id/ws': { to: 'read', is: everyone(404), on: 'room' },
  'POST /api/rooms/:id/commands': { to: 'play', is: host(200), on: 'room', body: { type: 'lock', locked: true } },
  'POST /api/rooms/:id/chat': { to: 'speak', is: players(201), on: 'room', body: { text: 'Hello' } },
  'GET /api/rooms/:id/chat': { to: 'read', is: players(200), on: 'room' },
  'POST /api/rooms/:id/chat/:message/reports': { to: 'play', is: players(204), on: 'room' },
  'DELETE /api/rooms/:id/chat/:message': { to: 'play', is: host(204), on: 'room' },
  'GET /api/chat-reports': { to: 'read', is: moderators(200) },
  'DELETE /api/chat-reports/:id': { to: 'play', is: moderators(404) },
  'POST /api/tournaments': { to: 'speak', is: accounts(201), body: { ...TABLE, name: 'Cup' } },
  'GET /api/tournaments': { to: 'read', is: visitors(200) },
  'GET /api/tournaments/:id': { to: 'read', is: visitors(200), on: 'tournament' },
  'GET /api/tournaments/:id/standings.csv': { to: 'read', is: everyone(200), on: 'tournament' },
  'GET /api/tournaments/:id/ws': { to: 'read', is: everyone(404), on: 'tournament' },
  'POST /api/tournaments/:id/commands': {
    to: 'play',
    is: host(200),
    on: 'tournament',
    body: { type: 'schedule', round: 1, at: null },
  },
  'GET /api/status': { to: 'read', isDoor: true, is: everyone(200) },
  'POST /api/door': { to: 'play', isDoor: true, is: everyone(403), body: { name: 'New', invite: 'made-up' } },
  'GET /api/desk': { to: 'administer', is: admin(200) },
  'PATCH /api/desk': { to: 'administer', is: admin(200), body: { announcement: null } },
  'POST /api/invites': { to: 'administer', is: admin(201) },
  'DELETE /api/invites/:id': { to: 'administer', is: admin(204) },
  'POST /api/moderators': { to: 'administer', is: admin(201), body: { name: 'New' } },
  'GET /api/disputes/:id/background': {
    to: 'read',
    is: { ...accounts(404), moderator: 200, player: 200 },
    on: 'dispute',
  },
  'POST /api/disputes/:id/replies': {
    to: 'play',
    is: { ...accounts(404), moderator: 403, player: 409 },
    on: 'dispute',
    body: { text: 'No.' },
  },
  'POST /api/moderation/acts': {
    to: 'play',
    is: moderators(201),
    body: ({ scene }) => ({ type: 'mute', player: scene.somebody, forMs: 1, reason: 'Because.' }),
  },
  'GET /api/moderation/acts': { to: 'read', is: accounts(200) },
  'GET /api/moderation/queue': { to: 'read', is: accounts(200) },
  'DELETE /api/moderation/reports/:id': { to: 'play', is: moderators(404) },
  'GET /api/players/:id/sanctions': { to: 'read', is: moderators(200), on: 'somebody' },
  'POST /api/players/:id/reports': { to: 'play', is: accounts(204), on: 'somebody' },
  'GET /api/moderators': { to: 'administer', is: admin(200) },
  'PUT /api/moderators/:id': { to: 'administer', is: admin(204), on: 'somebody' },
  'DELETE /api/moderators/:id': { to: 'administer', is: admin(204), on: 'somebody' },
  'POST /api/me/bot': { to: 'play', is: accounts(200) },

  'FRAME /api/matches/:id/ws hello': { to: 'play', is: onSocket({ stranger: 'done' }) },
  'FRAME /api/matches/:id/ws move': {
    to: 'play',
    is: { ...bySeat, seated: 'not-asked', player: 'done' },
    on: ownMatch,
    fields: (view) => ({ id: 'a', prompt: view.prompt.id, move: { type: 'draw' } }),
  },
  'FRAME /api/matches/:id/ws react': { to: 'speak', is: bySeat, fields: () => ({ reaction: 'wow' }) },
  'FRAME /api/matches/:id/ws leave': { to: 'play', is: bySeat, on: ownMatch },
  'FRAME /api/matches/:id/ws back': { to: 'play', is: bySeat, on: ownMatch, after: { type: 'leave' } },
  ...listener('/api/rooms/:id/ws', { to: 'play', is: onSocket({ stranger: 'done' }), on: 'room' }),
  ...listener('/api/tournaments/:id/ws', { to: 'play', is: onSocket({ stranger: 'done' }), on: 'tournament' }),
  ...listener('/api/me/ws', { to: 'read', is: onSocket({ stranger: 'closed: bad-token', account: 'done' }) }),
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
      const path = shared ?? (await pathFor(stage, pattern, rule));
      if (role === 'outsider') await node.services.switches.change({ inviteOnly: true });
      try {
        answers[role] = await (frame
          ? tryFrame(stage, role, frame, path, rule)
          : tryRoute(stage, role, method, path, rule));
      } finally {
        if (role === 'outsider') await node.services.switches.change({ inviteOnly: false });
      }
    }

    expect(answers).toEqual(spelledOut(rule, { isFrame: frame !== undefined }));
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
