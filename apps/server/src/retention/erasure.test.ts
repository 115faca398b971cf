import { Client } from '@ninelives/client';
import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { useTwoNodes } from '../../test/cluster.ts';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openAnySocket, openSocket, PATIENT_CLOCK, playOut, signUp } from '../../test/wire.ts';
import { TABLE_KINDS } from '../backups/tables.ts';
import { rebuildCommunity } from '../community/ratings/projection.ts';
import { rebuildMatches } from '../matches/storage/rebuild.ts';
import { rebuildRooms } from '../rooms/storage.ts';

/** Both of her names have this in them, and all that she writes has the other. */
const [NAME, WORDS] = ['Zelda', 'zzz'];

describeOnBoth('a player who leaves', (servers) => {
  const [one, other] = useTwoNodes(servers, { env: { NINELIVES_ADMIN_TOKEN: 'admin' } });
  const ask = (who, method, path, body) => call(other.url, method, `/api${path}`, { token: who?.token, body });
  const get = async (who, path) => (await ask(who, 'GET', path)).body;
  const post = async (who, path, body) => (await ask(who, 'POST', path, body)).body;
  let [zelda, bo, outsider, moderator, phone, code, ended, live, lobby, left, room, notebook, dispute, data] = [];
  let [ownSocket, roomSocket, ratingOfBo] = [];

  async function sitDown(seats) {
    const { id } = await post(bo, '/matches', { edition: 'original', seats, clock: PATIENT_CLOCK });
    for (const who of [bo, zelda]) await post(who, `/matches/${id}/join`);
    return id;
  }

  async function tablesHolding(text) {
    const holding = [];
    for (const table of Object.keys(TABLE_KINDS)) {
      const found = sql`select 1 from ${sql.table(table)} t where t::text like ${`%${text}%`} limit 1`;
      if ((await found.execute(one.services.db)).rows.length > 0) holding.push(table);
    }
    return holding.sort();
  }

  async function pagesNamingHer() {
    const paths = [
      ...['/matches', `/matches?name=${NAME}`, '/leaderboards/original', `/players/${zelda.id}`, '/rooms'],
      ...[ended, live, lobby].map((id) => `/matches/${id}`),
      ...[`/matches/${ended}/result`, `/rooms/${room}`, `/rooms/${room}/chat`, `/notes/${notebook}`],
      ...['/disputes', `/disputes/${dispute}`, '/chat-reports'],
    ];
    const naming = [];
    for (const path of paths) {
      if (JSON.stringify([await get(bo, path), await get(moderator, path)]).includes(NAME)) naming.push(path);
    }
    return naming;
  }

  beforeAll(async () => {
    const names = [`${NAME} I`, 'Bo', 'Outsider', 'Mo'];
    [zelda, bo, outsider, moderator] = await Promise.all(names.map((name) => signUp(one.url, name)));
    for (const { id } of [moderator, zelda]) await ask({ token: 'admin' }, 'PUT', `/moderators/${id}`);
    ended = await sitDown(2);
    const sockets = await Promise.all([bo, zelda].map(({ token }) => openSocket(one.url, ended, { token })));
    await Promise.all(sockets.map((socket) => playOut(socket)));
    await storeFinishedMatch(one, [zelda.id, outsider.id], { later: 1000 });
    await ask(zelda, 'PATCH', '/me', { name: `${NAME} II` });
    [live, lobby, left] = [await sitDown(2), await sitDown(4), await sitDown(4)];
    await ask(zelda, 'DELETE', `/matches/${left}/seats/1`);
    await ask(bo, 'DELETE', `/matches/${left}`);

    room = (await post(zelda, '/rooms', { edition: 'original', visibility: 'public' })).id;
    await post(bo, `/rooms/${room}/commands`, { type: 'enter' });
    await post(zelda, `/rooms/${room}/chat`, { text: `${WORDS} in chat` });
    await post(bo, `/rooms/${room}/chat`, { text: 'Words of Bo' });
    await post(bo, `/rooms/${room}/chat/1/reports`, { reason: 'Rude' });
    await post(zelda, `/rooms/${room}/chat/2/reports`, { reason: `${WORDS} in a report` });
    notebook = (await ask(zelda, 'PUT', `/matches/${ended}/notes/5`, { text: `${WORDS} in a note` })).body.id;
    dispute = (await post(zelda, `/matches/${ended}/disputes`, { seq: 5, reason: `${WORDS} in a dispute` })).id;
    await post(zelda, `/disputes/${dispute}/replies`, { text: `${WORDS} in a reply` });
    await post(bo, `/players/${zelda.id}/reports`, { reason: 'Rude name' });
    await post(zelda, `/players/${bo.id}/reports`, { reason: `${WORDS} in a report of a name` });
    await post(zelda, `/rooms/${room}/chat`, { text: `${WORDS} in a removed line` });
    await post(moderator, '/moderation/acts', { type: 'remove-message', room, message: 3, reason: 'Off topic' });
    code = (await post(zelda, '/me/recovery')).code;
    phone = await post(null, '/recovery', { code });
    ratingOfBo = (await get(null, `/players/${bo.id}`)).ratings[0].rating;
    ownSocket = await openSocket(other.url, live, { token: zelda.token });
    roomSocket = await openAnySocket(other.url, `/api/rooms/${room}/ws`, { token: bo.token });
    ({ data } = await new Client({ url: one.url, token: zelda.token }).accounts.data());
  });

  it("can first download what she did and wrote, with no secret and nobody else's words", () => {
    expect(data.account).toMatchObject([
      { id: zelda.id, name: `${NAME} II`, moderator: true, devicesSignedInByCode: 1 },
    ]);
    expect(data.ratings).toMatchObject([{ edition: 'original', matches: 2 }]);
    expect(data.matches).toHaveLength(4);
    expect(data.matches[0]).toMatchObject({
      id: ended,
      playedAs: `${NAME} I`,
      rated: true,
      log: `/api/matches/${ended}/log`,
    });
    expect(data.matches.find(({ id }) => id === live)).toMatchObject({ status: 'playing', log: null });
    expect(data.rooms).toMatchObject([{ id: room }]);
    expect(data.moderation).toMatchObject([{ type: 'remove-message', reason: 'Off topic' }]);
    const text = JSON.stringify(data);
    for (const place of ['chat', 'a report', 'a report of a name', 'a note', 'a dispute', 'a reply', 'a removed line'])
      expect(text).toContain(`${WORDS} in ${place}`);
    for (const kept of ['Words of Bo', 'Rude', zelda.token, code, 'hash']) expect(text).not.toContain(kept);
  });

  it('is erased by any of her devices, also twice at once, and then nothing signs her in', async () => {
    expect(await pagesNamingHer()).toHaveLength(15);

    const answers = await Promise.all([one, other].map(({ url }) => call(url, 'DELETE', '/api/me', phone)));

    expect(answers.map(({ status }) => status)).toEqual([204, 204]);
    expect((await ownSocket.until(({ closed }) => closed)).reason).toBe('bad-token');
    for (const who of [zelda, phone]) expect((await get(who, '/me')).code).toBe('bad-token');
    expect((await ask(zelda, 'DELETE', '/me')).status).toBe(401);
    expect((await post(null, '/recovery', { code })).code).toBe('wrong-code');
    expect((await post({ token: 'admin' }, `/players/${zelda.id}/recovery`)).code).toBe('not-found');
    expect((await ask({ token: 'admin' }, 'PUT', `/moderators/${zelda.id}`)).status).toBe(404);
    expect((await get({ token: 'admin' }, '/moderators')).moderators).toEqual([{ id: moderator.id, name: 'Mo' }]);
  });

  it('is named by no page, and her chat leaves the screens that show it', async () => {
    expect(await pagesNamingHer()).toEqual([]);
    await roomSocket.until(({ frames }) => frames.some(({ dropped }) => dropped?.includes(1)));
    expect((await get(bo, `/rooms/${room}/chat`)).messages.map(({ text }) => text)).toEqual(['Words of Bo']);
    expect((await get(moderator, '/chat-reports')).reports).toMatchObject([
      { message: { text: 'Words of Bo' }, before: [] },
    ]);
  });

  it('is stored by name and by word only where the manual says', async () => {
    expect(await tablesHolding(NAME)).toEqual(['disputes', 'events', 'room_events']);
    expect(await tablesHolding(WORDS)).toEqual(['dispute_replies', 'disputes']);
  });

  it('leaves her log to its players and the moderators, for whom it still verifies', async () => {
    for (const match of [ended, left]) {
      for (const path of [`/matches/${match}/log`, `/matches/${match}/events`]) {
        const answers = await Promise.all([null, outsider, bo, moderator].map((who) => ask(who, 'GET', path)));
        expect(answers.map(({ status }) => status)).toEqual([403, 403, 200, 200]);
      }
    }
    const refused = await openSocket(other.url, ended, { token: outsider.token, annotations: true });
    expect([refused.closed.reason, refused.frames]).toEqual(['log-withheld', []]);
    expect((await openSocket(other.url, ended)).closed.reason).toBe('not-found');
    expect((await openSocket(other.url, ended, { token: bo.token })).seat).toBe(0);
    expect(await new Client({ url: one.url, token: bo.token }).verify(ended)).toMatchObject({ sound: true });
    const unrelated = await storeFinishedMatch(one, [bo.id, null]);
    expect((await ask(null, 'GET', `/matches/${unrelated}/log`)).status).toBe(200);
  });

  it('keeps nobody waiting in a lobby, a room or a match', async () => {
    expect((await get(bo, `/matches/${lobby}`)).seats.map(({ name }) => name)).toEqual(['Bo']);
    expect(await get(bo, `/rooms/${room}`)).toMatchObject({ owner: bo.id, members: [{ name: 'Bo' }] });
    expect((await get(bo, `/matches/${live}`)).seats[1]).toMatchObject({ name: 'Former player', away: true });
  });

  it('leaves the leaderboard with no gap and no rating changed, and a rebuild brings nothing back', async () => {
    const board = await get(null, '/leaderboards/original');
    expect(board.entries.map(({ rank }) => rank)).toEqual([1, 2]);
    expect(board.entries.find(({ player }) => player === bo.id).rating).toBe(ratingOfBo);

    await rebuildRooms(one.services.db, expect.unreachable);
    await rebuildMatches(one.services.db, { progress() {}, skipped: expect.unreachable });
    await rebuildCommunity(one.services.db);

    expect(await get(null, '/leaderboards/original')).toEqual(board);
    expect(await pagesNamingHer()).toEqual([]);
    expect(await tablesHolding(NAME)).toEqual(['disputes', 'events', 'room_events']);
  });
});
