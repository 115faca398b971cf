import { Client } from '@ninelives/client';
import { attentionFrameSchema, CHAT_LIMIT, roomSchema } from '@ninelives/events';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { newPlayer, playToEnd, until, useTwoNodes } from '../../test/cluster.ts';
import { closeTab, opened } from '../../test/presence.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, PATIENT_CLOCK, readLog } from '../../test/wire.ts';
import { PATIENCE_MS } from '../matches/pace.ts';
import { WRONG_CODES_PER_ADDRESS } from '../platform/limits/limits.ts';
import { rebuildRooms } from './storage.ts';

describeOnBoth('rooms', (servers) => {
  const nodes = useTwoNodes(servers, { env: { NINELIVES_RATE_LIMIT: 'on' } });
  let arrivals = 0;
  const person = (name) => newPlayer(nodes[arrivals++ % 2].url, name);
  const seen = async ({ live }, test) => (await until(live, ({ room }) => room && test(room))).room;
  const textsOf = ({ live }) => live.getState().chat.map(({ text }) => text);

  async function enter(client, id) {
    client.live = await opened(client.rooms.connect(id));
    await client.rooms.enter(id);
    await seen(client, ({ you }) => you.entropy !== null);
    return client;
  }

  async function gather(names, settings = {}) {
    const people = [];
    for (const name of names) people.push(await person(name));
    const { id, code } = await people[0].rooms.create({ edition: 'original', clock: PATIENT_CLOCK, ...settings });
    for (const client of people) await enter(client, id);
    return { id, code, people };
  }

  const start = async (host, id) => (await host.rooms.start(await host.rooms.get(id))).match;

  /** Plays the match out, and returns the finishing order as its log gives it. */
  async function play(people, match) {
    const lives = people.map((client) => client.connect(match));
    await Promise.all(lives.map((live) => playToEnd(live)));
    for (const live of lives) expect(live.getState().verification).toEqual(expect.objectContaining({ sound: true }));
    const log = await readLog(nodes[0].url, match);
    const names = log.flatMap((event) => (event.type === 'joined' ? event.name : []));
    return log.flatMap(({ type, seat }) => (type === 'exploded' || type === 'won' ? names[seat] : [])).reverse();
  }

  async function makeModerator() {
    const moderator = await person('Mod');
    await nodes[0].services.db.insertInto('moderators').values({ player_id: moderator.player }).execute();
    return moderator;
  }

  it('plays again with a late friend, and keeps the score that the logs give, less a match ruled void', async () => {
    const { id, people } = await gather(['Ann', 'Bo'], { rated: true });
    const [ann, bo] = people;
    const { next } = await ann.rooms.get(id);
    const first = await start(ann, id);
    const cy = await enter(await person('Cy'), id);
    expect(cy.live.getState().room).toMatchObject({
      match: next.id,
      members: [{ playing: true }, { playing: true }, { playing: false }],
    });
    expect(await cy.view(first)).toMatchObject({ commitment: next.commitment, seat: null, visibility: 'unlisted' });

    const firstOrder = await play(people, first);
    const joins = (await readLog(nodes[0].url, first)).filter(({ type }) => type === 'joined');
    expect(joins.map(({ entropy }) => entropy)).toEqual(people.map((client) => client.record(first).entropy));
    const waiting = await ann.rooms.ready(await seen(ann, ({ match }) => match === null));
    expect(waiting.next).toMatchObject({ players: [ann.player, cy.player], waitingFor: [bo.player] });
    const { match: second } = await bo.rooms.ready(await seen(bo, ({ match }) => match === null));
    const secondOrder = await play([ann, bo, cy], second);

    const room = roomSchema.parse(await seen(cy, ({ played }) => played.length === 2));
    const pointsIn = (order, name) => (order.includes(name) ? order.length - 1 - order.indexOf(name) : 0);
    expect(room.played.map(({ order }) => order.map(({ name }) => name))).toEqual([firstOrder, secondOrder]);
    expect(Object.fromEntries(room.score.map(({ name, points }) => [name, points]))).toEqual(
      Object.fromEntries(secondOrder.map((name) => [name, pointsIn(firstOrder, name) + pointsIn(secondOrder, name)])),
    );
    const [before, after] = [await ann.result(first), await ann.result(second)];
    const ratingIn = ({ order }) => order.find(({ name }) => name === 'Ann').rating;
    expect(before.order[0].rating.after).toBeGreaterThan(before.order[1].rating.after);
    expect([ratingIn(before).before, ratingIn(after).before]).toEqual([1000, ratingIn(before).after]);
    expect((await ann.profile(ann.player)).ratings).toMatchObject([{ rating: ratingIn(after).after, matches: 2 }]);

    const attention = await opened(bo.attention());
    const dispute = await ann.disputes.open(first, { seq: 5, reason: 'Unfair' });
    await (await makeModerator()).disputes.rule(dispute.id, { outcome: 'void', note: 'It was' });
    const { score } = await seen(cy, ({ played }) => played[0].outcome === 'void');
    expect(score.map(({ name, points }) => [name, points])).toEqual(
      secondOrder.map((name, place) => [name, 2 - place]),
    );
    const told = await until(attention, (state) => state.attention.rulings.length > 0);
    expect(told.attention.rulings).toMatchObject([{ dispute: dispute.id, match: first, outcome: 'void' }]);
  });

  it('rates no match of a private room unless the host says so, and lists only a public one', async () => {
    const { id, people } = await gather(['Ann', 'Bo']);
    const match = await start(people[0], id);
    await play(people, match);
    const listed = async () => (await people[1].rooms.open()).filter((room) => room.id === id);

    expect(await people[0].result(match)).toMatchObject({ outcome: 'counted', rated: false });
    expect(await listed()).toEqual([]);
    await people[0].rooms.send(id, { type: 'configure', settings: { edition: 'zombie', visibility: 'public' } });
    expect(await listed()).toMatchObject([{ host: 'Ann', here: 2, playing: false, settings: { edition: 'zombie' } }]);
  });

  it('deals Party for ten, with a pack and house rules', async () => {
    const rules = { edition: 'party', packs: ['imploding'], houseRules: { handSize: 5 } };
    const {
      id,
      people: [ann],
    } = await gather(['Ann', 'Bo'], { ...rules, bots: 8, clock: { botMs: 600_000 } });

    const view = await ann.view(await start(ann, id));

    expect(view).toMatchObject({ status: 'playing', ruleset: { packs: ['imploding'], handSize: 5 } });
    expect(view.seats).toHaveLength(10);
  });

  it('gives a removed player’s seat to a bot for good, and says why', async () => {
    const { id, people } = await gather(['Ann', 'Bo', 'Cy']);
    const [ann, bo, cy] = people;
    const match = await start(ann, id);
    const seat = await opened(bo.connect(match));

    await ann.rooms.send(id, { type: 'remove', player: bo.player });

    await seen(bo, ({ you }) => you.status === 'removed');
    await expect(seat.move({ type: 'draw' })).rejects.toMatchObject({ code: 'not-seated' });
    await expect(bo.rooms.enter(id)).rejects.toMatchObject({ code: 'removed' });
    await expect(bo.vote(match, 'pause')).rejects.toMatchObject({ code: 'not-a-player' });
    expect(await cy.annotations(match)).toMatchObject([{ room: id }, { type: 'replaced', seat: 1, reason: 'removed' }]);
    expect(JSON.stringify(await new Client({ url: nodes[0].url }).annotations(match))).not.toContain(id);
    await play([ann, cy], match);
    expect((await ann.result(match)).outcome).toBe('counted');
  });

  it('lets no host wipe out a rated match, by ending it or by removing a player', async () => {
    const { id, people } = await gather(['Ann', 'Bo', 'Cy', 'Di'], { rated: true });
    const [ann, bo, cy, di] = people;
    const match = await start(ann, id);
    (await opened(di.connect(match))).leave();
    await expect.poll(async () => (await ann.view(match)).seats[3].away).toBe(true);

    for (const player of [ann, bo]) await player.vote(match, 'end');

    await expect(ann.rooms.send(id, { type: 'remove', player: cy.player })).rejects.toMatchObject({
      code: 'match-not-ended',
    });
    expect((await ann.annotations(match)).slice(1)).toMatchObject([
      { type: 'voted', player: ann.player, needed: 3 },
      { type: 'voted', player: bo.player, needed: 3 },
    ]);
    await cy.vote(match, 'end');
    await seen(ann, ({ played }) => played[0]?.outcome === 'ended-early');
    expect((await ann.rooms.send(id, { type: 'remove', player: cy.player })).members).toHaveLength(3);
  });

  it('counts a house rule that changes nothing as none, so the match is rated and its seats are safe', async () => {
    const { id, people } = await gather(['Ann', 'Bo', 'Cy'], { rated: true, houseRules: { handSize: 7 } });
    const [ann, bo] = people;
    await start(ann, id);

    expect((await bo.rooms.get(id)).settings).not.toHaveProperty('houseRules');
    await expect(ann.rooms.send(id, { type: 'remove', player: bo.player })).rejects.toMatchObject({
      code: 'match-not-ended',
    });
  });

  it('passes the host’s role on, at the table too, and back', async () => {
    const { id, people } = await gather(['Ann', 'Bo', 'Cy', 'Di']);
    const [ann, bo] = people;
    const match = await start(ann, id);

    await closeTab(nodes, ann, ann.live, PATIENCE_MS);
    await seen(bo, ({ host, members }) => host === bo.player && !members[0].here);
    await bo.vote(match, 'pause');
    await opened(ann.rooms.connect(id));
    await seen(bo, ({ host }) => host === ann.player);
    await bo.vote(match, 'resume');

    expect((await bo.annotations(match)).map(({ type }) => type)).toEqual(['room', 'host', 'paused', 'host', 'voted']);
  });

  it.runIf(servers).each([
    ['changes nothing', 'enter'],
    ['changes the room', 'watch'],
  ])('takes the role from no host who returns during a command on another node that %s', async (_, type) => {
    const { id, people } = await gather(['Ann', 'Bo', 'Cy', 'Di']);
    const [ann, bo] = people;
    const match = await start(ann, id);
    await closeTab(nodes, ann, ann.live, PATIENCE_MS);
    await seen(bo, ({ host }) => host === bo.player);

    // Bo's node finds Ann gone, and acts on that only once she is back.
    const { presence, db } = nodes[(arrivals - 3) % 2].services;
    const locate = presence.locate.bind(presence);
    const returned = vi.fn(() => opened(ann.rooms.connect(id)));
    const slow = vi.spyOn(presence, 'locate').mockImplementation(async (players, places) => {
      const found = await locate(players, places);
      // Only a player's request names someone twice.
      if (new Set(players).size < players.length && returned.mock.calls.length === 0) await returned();
      return found;
    });
    onTestFinished(() => slow.mockRestore());
    await bo.rooms.send(id, { type });
    expect(returned).toHaveBeenCalledOnce();
    await seen(bo, ({ host }) => host === ann.player);

    const events = await db
      .selectFrom('room_events')
      .select('body')
      .where('stream_id', '=', id)
      .orderBy('seq')
      .execute();
    const hostsIn = (list, type) => list.filter((one) => one.type === type).map(({ player }) => player);
    expect(
      hostsIn(
        events.map(({ body }) => JSON.parse(body)),
        'host-changed',
      ),
    ).toEqual([bo.player, ann.player]);
    expect(hostsIn(await bo.annotations(match), 'host')).toEqual([bo.player, ann.player]);
  });

  it('makes the match of a room whose node died just after deciding to start it', async () => {
    const {
      id,
      people: [ann, bo],
    } = await gather(['Ann', 'Bo']);
    const { db, clock } = nodes[0].services;
    const { seq, next, settings } = await ann.rooms.get(id);
    const { body } = await db
      .selectFrom('room_events')
      .select('body')
      .where('stream_id', '=', id)
      .where('seq', '=', 1)
      .executeTakeFirst();
    const seats = [ann, bo].map(({ player }) => ({ id: player, name: player }));
    const deal = { ...JSON.parse(body).next, settings, host: ann.player, seats, bots: 0 };
    const started = { type: 'started', at: clock.now(), deal, next: { ...deal, id: 'later' } };

    await db
      .insertInto('room_events')
      .values({ stream_id: id, seq: seq + 1, body: JSON.stringify(started) })
      .execute();

    const { match } = await seen(bo, (room) => room.match !== null);
    expect(await bo.view(match)).toMatchObject({ id: next.id, status: 'playing', seat: 1 });
  });

  it('calls a player who is on another page, when the match begins and when it is their move', async () => {
    const { id, code, people } = await gather(['Ann', 'Bo']);
    const [ann, bo] = people;
    const calls = await Promise.all(people.map((client) => opened(client.attention())));
    bo.live.close();

    const match = await start(ann, id);
    const told = await Promise.all(calls.map((call) => until(call, ({ attention }) => attention.matches.length > 0)));

    const { turn } = await ann.view(match);
    const { attention } = attentionFrameSchema.parse({ type: 'attention', attention: told[1].attention });
    expect(attention).toMatchObject({
      matches: [{ id: match, room: id, status: 'playing', others: ['Ann'] }],
      rooms: [{ code }],
    });
    expect(told.map((state) => state.attention.matches[0].prompt?.kind)).toEqual(
      [0, 1].map((seat) => (seat === turn ? 'turn' : undefined)),
    );
    await ann.vote(match, 'pause');
    await until(calls[turn], ({ attention: { matches } }) => matches[0]?.paused && matches[0].prompt === null);
    await ann.vote(match, 'end');
    await until(calls[1], (state) => state.attention.matches.length === 0);
    expect(await seen(ann, ({ played }) => played.length > 0)).toMatchObject({
      played: [{ outcome: 'ended-early' }],
      score: [],
    });
  });

  it('shows a new name at once, and is rebuilt from its events', async () => {
    const {
      id,
      people: [ann, bo],
    } = await gather(['Ann', 'Bo']);
    const { db } = nodes[0].services;
    const row = () => db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();

    await ann.rename('Anna');
    await seen(bo, ({ members }) => members[0].name === 'Anna');
    const before = await row();
    await sql`delete from rooms`.execute(db);
    await rebuildRooms(db, () => expect.unreachable());

    expect(await row()).toEqual({ ...before, summary: { ...before.summary, host: 'Anna' } });
  });

  describe('chat', () => {
    it('comes in the same change as the room, so that nothing old seems new', async () => {
      const { id, people } = await gather(['Ann', 'Bo']);
      const [ann, bo] = people;
      await bo.rooms.say(id, 'Hello');
      await expect.poll(() => textsOf(ann)).toEqual(['Hello']);

      const live = ann.rooms.connect(id);
      const changes = [];
      live.subscribe(() => changes.push([live.getState().room?.id, textsOf({ live })]));
      await opened(live);

      expect(changes[0]).toEqual([id, ['Hello']]);
    });

    it('keeps what spectators say from the players until the match ends, and all of it from visitors', async () => {
      const { id, people } = await gather(['Ann', 'Bo']);
      const [ann, bo] = people;
      const match = await start(ann, id);
      const cy = await enter(await person('Cy'), id);
      const television = { live: await opened(new Client({ url: nodes[0].url }).rooms.connect(id)) };

      const aside = await cy.rooms.say(id, 'The kitten is on top');
      await ann.rooms.say(id, '<b>Hello</b>\nall');

      await expect.poll(() => textsOf(cy)).toEqual(['The kitten is on top', '<b>Hello</b> all']);
      await expect.poll(() => textsOf(bo)).toEqual(['<b>Hello</b> all']);
      expect(await bo.rooms.chat(id)).toHaveLength(1);
      await expect(bo.rooms.report(id, aside.id)).rejects.toMatchObject({ code: 'not-found' });
      await ann.vote(match, 'end');
      await expect.poll(() => textsOf(bo)).toEqual(textsOf(cy));
      expect(textsOf(television)).toEqual([]);
      await expect((await person('Eve')).rooms.say(id, 'Hi')).rejects.toMatchObject({ code: 'not-a-member' });
    });

    it('holds its limits on all nodes together, and posts a repeat once', async () => {
      const {
        id,
        people: [{ token, rooms }],
      } = await gather(['Ann']);
      const now = nodes[0].services.clock.now();
      for (const { services } of nodes) vi.spyOn(services.clock, 'now').mockReturnValue(now);
      onTestFinished(() => vi.restoreAllMocks());
      const post = (body, node = 0) => call(nodes[node].url, 'POST', `/api/rooms/${id}/chat`, { token, body });

      for (const text of ['x'.repeat(301), ' \u200b ', 'a\u0000'])
        expect((await post({ text })).body.message).toMatch(/^text: must/);
      const answers = await Promise.all(
        Array.from({ length: 12 }, (_, index) => post({ text: 'Hi', key: `k${index % 10}` }, index % 2)),
      );

      expect(answers.filter(({ status }) => status === 429).length).toBeGreaterThanOrEqual(10 - CHAT_LIMIT.count);
      expect(await rooms.chat(id)).toHaveLength(CHAT_LIMIT.count);
    });

    it('mutes for one, silences for all, and shows a moderator a reported message after it is erased', async () => {
      const { id, people } = await gather(['Ann', 'Bo', 'Cy']);
      const [ann, bo, cy] = people;
      const moderator = await makeModerator();
      await ann.rooms.say(id, 'Hello');
      const rude = await bo.rooms.say(id, 'Something rude');

      await cy.rooms.send(id, { type: 'mute', player: bo.player, muted: true });
      for (const _ of [1, 2]) await cy.rooms.report(id, rude.id, 'Rude');
      await expect
        .poll(() => people.map(textsOf))
        .toEqual([['Hello', 'Something rude'], ['Hello', 'Something rude'], ['Hello']]);
      await expect(cy.rooms.erase(id, rude.id)).rejects.toMatchObject({ code: 'not-host' });
      await bo.rooms.erase(id, rude.id);
      await expect.poll(() => textsOf(ann)).toEqual(['Hello']);
      await ann.rooms.send(id, { type: 'silence', player: bo.player, silenced: true });
      await expect(bo.rooms.say(id, 'More')).rejects.toMatchObject({ code: 'silenced' });

      await expect(ann.rooms.reports()).rejects.toMatchObject({ code: 'not-a-moderator' });
      const reports = await moderator.rooms.reports();
      expect(reports).toMatchObject([
        { reporter: cy.player, reason: 'Rude', message: rude, before: [{ text: 'Hello' }] },
      ]);
      await moderator.rooms.closeReport(reports[0].id);
      expect(await moderator.rooms.reports()).toEqual([]);
    });
  });

  it('is found by its code however that is typed, until an address has guessed wrong too often', async () => {
    const {
      id,
      code,
      people: [ann],
    } = await gather(['Ann']);
    const typed = ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}\u200e`;
    for (let time = 0; time <= WRONG_CODES_PER_ADDRESS.max; time++) expect(await ann.rooms.find(typed)).toBe(id);

    const guesses = await Promise.all(
      Array.from({ length: 15 }, () => ann.rooms.find('AAAAAA').catch((error) => error.code)),
    );

    expect(guesses.filter((answer) => answer === 'not-found')).toHaveLength(WRONG_CODES_PER_ADDRESS.max);
    await expect(ann.rooms.find(code)).rejects.toMatchObject({ code: 'rate-limited' });
  });

  it('has a preview that keeps a name as text, and answers for a room that does not exist', async () => {
    const {
      id,
      code,
      people: [host],
    } = await gather(['<Ann>']);

    const { body } = await call(nodes[1].url, 'GET', `/r/${id}`);

    expect(body).toContain('property="og:title" content="Exploding Kittens with &#60;Ann&#62;"');
    expect(body).toContain(code);
    const picture = await fetch(/property="og:image" content="([^"]*)"/.exec(body)[1]);
    expect(Buffer.from(await picture.arrayBuffer()).toString('latin1', 1, 4)).toBe('PNG');
    expect((await call(nodes[1].url, 'GET', '/api/rooms/nowhere/preview.png')).status).toBe(404);
    await expect(host.rooms.enter('nowhere')).rejects.toMatchObject({ code: 'not-found' });
    expect((await until(host.rooms.connect('nowhere'), ({ error }) => error)).error.code).toBe('not-found');
  });
});
