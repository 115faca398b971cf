// A server on which every role has something to ask for, and something that it must not be told.
import { CARDS } from '@ninelives/events';
import { beforeAll, expect } from 'vitest';
import { createLog } from '../../src/platform/log.ts';
import { readSecret, SIGNING_KEY } from '../../src/platform/storage/secrets.ts';
import { safeTop, useDealingNode } from '../deals.ts';
import { storeFinishedMatch } from '../finished-matches.ts';
import { call, openSocket, PATIENT_CLOCK, seatTable, signUp } from '../wire.ts';

export const ADMIN_TOKEN = 'open-sesame';
export const TABLE = { edition: 'original', seats: 5 };
export const OWN_PAGE = { 'ninelives-session': '1' };

/** In the order of their seats. */
export const SEATED = ['host', 'player'];

const SLOW_BOTS = { ...PATIENT_CLOCK, botMs: PATIENT_CLOCK.turnMs };

/** Once the suite runs, `ids` and `tokens` are filled in by role, and `scene` with the ids of things. */
export function useStage() {
  const log = createLog({ logLevel: 'debug' }, { write: (line) => (stage.logged += line) });
  const node = useDealingNode(null, { log, env: { NINELIVES_ADMIN_TOKEN: ADMIN_TOKEN } });
  const [ids, tokens, scene, hands] = [{}, { admin: ADMIN_TOKEN }, {}, {}];
  const secrets = [];

  const as = (role, method, path, body, headers) =>
    call(node.url, method, path, { token: tokens[role], body, headers });

  async function openLobby(seats = TABLE.seats) {
    const { id } = (await as('host', 'POST', '/api/matches', { ...TABLE, seats, clock: SLOW_BOTS })).body;
    for (const [seat, role] of SEATED.entries()) {
      await as(role, 'POST', `/api/matches/${id}/join`, { entropy: `entropy ${seat}` });
    }
    return id;
  }

  /** Every such match has the same hands. The host has drawn, so the player is asked. */
  async function dealMatch() {
    const id = await openLobby(SEATED.length);
    const socket = await openSocket(node.url, id, { token: tokens.host });
    await socket.move({ type: 'draw' });
    socket.close();
    return id;
  }

  /** Nothing has been played, so the only cards that anyone may be told of are their own. */
  function expectNoSecrets(role, answer, { namesCards = false } = {}) {
    const text = JSON.stringify(answer);
    expect([...secrets, ...Object.values(tokens)].filter((secret) => text.includes(secret))).toEqual([]);
    const hidden = CARDS.filter((card) => !namesCards && !hands[role]?.includes(card));
    expect(hidden.filter((card) => text.includes(`"${card}"`))).toEqual([]);
  }

  async function castRoles() {
    const rivals = await seatTable(node.url);
    const hasOwnCard = ({ hands }) => hands[0].some((card) => !hands[1].includes(card));
    const dealt = await node.deal((game) => safeTop(game) && hasOwnCard(game), { people: SEATED.length });
    const people = { rival: rivals.accounts[0] };
    for (const [seat, role] of SEATED.entries()) people[role] = dealt.accounts[seat];
    for (const role of ['impostor', 'spectator', 'muted', 'suspended', 'moderator'])
      people[role] = await signUp(node.url, role);
    for (const [role, { id, token }] of Object.entries(people)) [ids[role], tokens[role]] = [id, token];
    await as('admin', 'PUT', `/api/moderators/${ids.moderator}`);
    for (const [type, player] of Object.entries({ mute: ids.muted, suspend: ids.suspended })) {
      await as('moderator', 'POST', '/api/moderation/acts', { type, player, forMs: null, reason: 'Because.' });
    }
    await as('impostor', 'POST', '/api/me/token');
  }

  beforeAll(async () => {
    await castRoles();
    const live = await dealMatch();
    const { game } = await node.services.matches.current(live);
    for (const [seat, role] of SEATED.entries()) hands[role] = game.hands[seat];
    secrets.push(game.seed, await readSecret(node.services.db, SIGNING_KEY));

    const dispute = await as('player', 'POST', `/api/matches/${live}/disputes`, { seq: game.seq, reason: 'Why?' });
    const ended = await storeFinishedMatch(
      node,
      SEATED.map((role) => ids[role]),
    );
    const room = (await as('host', 'POST', '/api/rooms', TABLE)).body;
    for (const role of SEATED) await as(role, 'POST', `/api/rooms/${room.id}/commands`, { type: 'enter' });
    await as('host', 'POST', `/api/rooms/${room.id}/chat`, { text: 'Welcome' });
    const cup = (await as('host', 'POST', '/api/tournaments', { ...TABLE, name: 'Cup' })).body;
    const [created] = await node.services.db.selectFrom('tournament_events').select('body').execute();
    secrets.push(JSON.parse(created.body).secret);
    scene.tournament = cup.id;
    const somebody = (await signUp(node.url, 'Somebody')).id;
    Object.assign(scene, { live, ended, room: room.id, code: room.code, dispute: dispute.body.id, somebody });
  });

  const stage = { node, ids, tokens, scene, hands, secrets, logged: '', as, openLobby, dealMatch, expectNoSecrets };
  return stage;
}
