import { ACT_TYPES, MAX_REASON_LENGTH } from '@ninelives/events';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { codeOf, deal, follow, gather, useClub } from '../../test/club.ts';
import { until } from '../../test/cluster.ts';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket } from '../../test/wire.ts';
import { rebuildCommunity } from '../community/ratings/projection.ts';
import { findSuspended, sanctionsOf } from '../players/sanctions.ts';

const HOUR = 3_600_000;

describeOnBoth("a moderator's acts", (servers) => {
  const club = useClub(servers);
  const { act, players, first, second } = club;
  const finished = (people) =>
    storeFinishedMatch(
      first,
      people.map(({ player }) => player),
    );
  const logLength = async () => (await club.moderator.moderation.log()).acts[0]?.number ?? 0;
  const toldOf = (attention, type) =>
    until(attention, (state) => state.attention?.acts[0]?.type === type).then((state) => state.attention);

  describe('on a match', () => {
    it('void it with no dispute, also after a rebuild, and let it count again', async () => {
      const [ann, bo] = await players('Ann', 'Bo');
      const match = await finished([ann, bo]);
      const attention = follow(bo.attention());
      const counted = await ann.profile(ann.player);
      expect(counted).toMatchObject({ ratings: [{ wins: 1 }], statistics: { wins: 1 } });

      await act('void-match', { match, reason: 'Ann played both seats' });

      expect((await toldOf(attention, 'void-match')).acts).toMatchObject([
        { match, reason: 'Ann played both seats', moderator: { name: 'Mo' } },
      ]);
      expect(await ann.result(match)).toMatchObject({ outcome: 'void' });
      await rebuildCommunity(first.services.db);
      expect(await ann.profile(ann.player)).toMatchObject({ ratings: [], statistics: { matches: 0 } });
      expect(await codeOf(act('void-match', { match }))).toBe('nothing-to-do');

      await act('restore-match', { match });

      expect(await ann.profile(ann.player)).toEqual(counted);
      expect(await codeOf(act('restore-match', { match }))).toBe('nothing-to-do');
    });

    it("leave a ruling's void to another ruling", async () => {
      const [ann, bo] = await players('Ann', 'Bo');
      const match = await finished([ann, bo]);
      const { id } = await bo.disputes.open(match, { seq: 4, reason: 'No!' });
      await club.moderator.disputes.rule(id, { outcome: 'void', note: 'Yes.' });

      expect(await codeOf(act('restore-match', { match }))).toBe('void-by-ruling');
    });

    it('end one that is stalled in a pause, and leave a sound log that counts for nothing', async () => {
      const [ann, bo] = await players('Ann', 'Bo');
      const match = await deal([ann, bo]);
      const table = follow(bo.connect(match));
      await ann.vote(match, 'pause');
      expect(await codeOf(act('void-match', { match }))).toBe('match-not-ended');

      await act('end-match', { match });

      expect((await until(table, ({ verification }) => verification)).verification).toMatchObject({ sound: true });
      expect(await bo.result(match)).toMatchObject({ outcome: 'ended-early', rated: false });
      expect(await codeOf(act('end-match', { match }))).toBe('match-over');
    });

    it('cancel a lobby', async () => {
      const [ann] = await players('Ann');
      const match = await deal([ann], 3);

      await act('end-match', { match });

      expect(await ann.view(match)).toMatchObject({ status: 'cancelled' });
    });
  });

  it('close a room: its match ends, everyone is put out, and nobody gets in', async () => {
    const [ann, bo, cy] = await players('Ann', 'Bo', 'Cy');
    const room = await gather([ann, bo]);
    const { match } = await ann.rooms.start(await ann.rooms.get(room));
    const [lounge, table] = [follow(bo.rooms.connect(room)), follow(bo.connect(match))];
    await until(lounge, (state) => state.room);

    const logged = await act('close-room', { room });

    expect(logged.concerned.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
    expect((await until(lounge, (state) => state.room.closed)).room.members).toEqual([]);
    await until(table, ({ view }) => view?.status === 'finished');
    expect(await bo.result(match)).toMatchObject({ outcome: 'ended-early' });
    for (const knocker of [ann, cy]) expect(await codeOf(knocker.rooms.enter(room))).toBe('room-closed');
    expect(await codeOf(ann.rooms.say(room, 'Hello?'))).toBe('not-a-member');
    expect(JSON.stringify((await call(second.url, 'GET', '/api/rooms')).body)).not.toContain(room);
    expect(await codeOf(act('close-room', { room }))).toBe('nothing-to-do');
  });

  describe('on a player', () => {
    it('remove a name from the leaderboard and the lists, and keep it from coming back', async () => {
      const [rude, bo] = await players('Zounds', 'Bo');
      const match = await finished([rude, bo]);
      const attention = follow(rude.attention());

      const { concerned, removed } = await act('rename', { player: rude.player });

      const [{ name }] = concerned;
      expect([name, removed]).toEqual([expect.stringMatching(/^Player \d{4}$/), 'Zounds']);
      expect((await toldOf(attention, 'rename')).you.name).toBe(name);
      expect((await bo.leaderboard('original')).entries).toContainEqual(expect.objectContaining({ name }));
      expect((await bo.matches({ name })).matches).toMatchObject([{ id: match }]);
      for (const again of ['Zounds', 'z 0 u n d s']) expect(await codeOf(rude.rename(again))).toBe('name-removed');
      expect(await rude.rename('Sam')).toMatchObject({ name: 'Sam' });
    });

    it("keep a removed name from coming back by way of a bot's mark", async () => {
      const [rude] = await players('[bot] Egad');

      await act('rename', { player: rude.player });

      expect(await codeOf(rude.rename('[bot] Egad'))).toBe('name-removed');
    });

    it('let a player keep the name that they chose after the one that was reported', async () => {
      const [rude, bo] = await players('Gadzooks', 'Bo');
      await bo.moderation.reportName(rude.player);
      await rude.rename('Sam');

      expect(await act('rename', { player: rude.player, name: 'Sam' })).toMatchObject({ removed: 'Gadzooks' });
    });

    it('mute: they play on, and have no chat, reactions, notes or new name until it is lifted', async () => {
      const [loud, bo] = await players('Loud', 'Bo');
      const [room, ended, live] = [await gather([loud, bo]), await finished([loud, bo]), await deal([loud, bo])];
      const socket = await openSocket(second.url, live, { token: loud.token });
      const attention = follow(loud.attention());
      const speak = () =>
        Promise.all([loud.rooms.say(room, 'Hi'), loud.notes.write(ended, 5, 'Hi'), loud.rename('Hi')].map(codeOf));
      async function react() {
        const seen = socket.frames.length;
        socket.send({ type: 'react', reaction: 'wow' });
        const answer = await socket.until(({ frames }) =>
          frames.slice(seen).find(({ code, reaction }) => code ?? reaction),
        );
        return answer.code ?? answer.reaction;
      }

      const { until: end, at } = await act('mute', { player: loud.player, forMs: HOUR });

      expect(end - at).toBeCloseTo(HOUR, -5);
      expect(await speak()).toEqual(['muted', 'muted', 'muted']);
      await expect.poll(react).toBe('muted');
      expect((await toldOf(attention, 'mute')).sanctions.mute).toEqual({ reason: 'Club rules', until: end });
      expect(await codeOf(loud.disputes.open(ended, { seq: 4, reason: 'No!' }))).toBe('done');

      await act('unmute', { player: loud.player });

      expect(await speak()).toEqual(['done', 'done', 'done']);
      await expect.poll(react).toBe('wow');
      expect(await codeOf(act('unmute', { player: loud.player }))).toBe('nothing-to-do');
      socket.close();
    });

    it('suspend: their sockets close, nobody waits for them, and they are told why until it is lifted', async () => {
      const [cheat, bo] = await players('Cheat', 'Bo');
      const [room, live, lobby] = [await gather([bo, cheat]), await deal([cheat, bo]), await deal([bo, cheat], 3)];
      const [table, lounge] = [follow(cheat.connect(live)), follow(cheat.rooms.connect(room))];
      const attention = follow(cheat.attention());
      await Promise.all([table, lounge].map((opened) => until(opened, ({ connection }) => connection === 'open')));

      await act('suspend', { player: cheat.player, forMs: null, reason: 'Two accounts' });

      for (const opened of [table, lounge, follow(cheat.connect(lobby))]) {
        expect((await until(opened, ({ error }) => error)).error.code).toBe('suspended');
      }
      await expect(cheat.createMatch({ edition: 'original', seats: 2 })).rejects.toMatchObject({
        code: 'suspended',
        message: expect.stringContaining('Two accounts'),
      });
      expect((await bo.view(live)).seats[0]).toMatchObject({ away: true });
      expect((await bo.view(lobby)).seats).toMatchObject([{ name: 'Bo' }]);
      expect((await bo.rooms.get(room)).next.players).toEqual([bo.player]);
      expect((await toldOf(attention, 'suspend')).sanctions.suspension).toEqual({
        reason: 'Two accounts',
        until: null,
      });
      expect(await cheat.me()).toMatchObject({ name: 'Cheat' });

      await act('unsuspend', { player: cheat.player });

      await until(attention, (state) => state.attention.sanctions.suspension === null);
      expect(await cheat.join(lobby)).toBe(1);
    });

    const CUP = { name: 'Cup', edition: 'original', seats: 3, visibility: 'public' };

    it('mute: they go on running a tournament, and cannot give one a name', async () => {
      const [loud] = await players('Loud');
      const { id, settings } = await loud.tournaments.create(CUP);
      const change = (changes) =>
        codeOf(loud.tournaments.send(id, { type: 'configure', settings: { ...settings, ...changes } }));

      await act('mute', { player: loud.player, forMs: HOUR });

      expect(await codeOf(loud.tournaments.create(CUP))).toBe('muted');
      expect([await change({ name: 'Insult' }), await change({ rounds: 5 })]).toEqual(['muted', 'done']);
    });

    it('suspend: a tournament does not seat them, and their own is not listed, until it is lifted', async () => {
      const [cheat, bo, cy] = await players('Cheat', 'Bo', 'Cy');
      const [own, { id }] = [await cheat.tournaments.create(CUP), await bo.tournaments.create(CUP)];
      for (const client of [cheat, bo, cy]) await client.tournaments.enter(id);
      const listed = async () => (await cy.tournaments.list()).tournaments.map((one) => one.id);

      await act('suspend', { player: cheat.player, forMs: null });

      const { rounds } = await bo.tournaments.send(id, { type: 'start', round: 1 });
      expect(rounds[0].tables.flatMap((table) => table.players).sort()).toEqual([bo.player, cy.player].sort());
      expect(await listed()).toContain(id);
      expect(await listed()).not.toContain(own.id);

      await act('unsuspend', { player: cheat.player });

      const { standings } = await cheat.tournaments.send(id, { type: 'check-in' });
      expect(standings.find(({ player }) => player === cheat.player).status).toBe('checked-in');
      expect(await listed()).toContain(own.id);
    });

    it('suspend: an entrant takes over a tournament that waits for them, and it is listed under a new name', async () => {
      const [cheat, bo, cy] = await players('Cheat', 'Bo', 'Cy');
      const { id, settings } = await cheat.tournaments.create(CUP);
      for (const client of [cheat, bo, cy]) await client.tournaments.enter(id);
      const live = follow(bo.tournaments.connect(id));
      await until(live, ({ tournament }) => tournament);
      const listed = async () => (await cy.tournaments.list()).tournaments.map((one) => one.id);

      await act('suspend', { player: cheat.player, forMs: HOUR });

      await until(live, ({ tournament }) => tournament.organiser.player === bo.player);
      expect((await bo.tournaments.send(id, { type: 'start', round: 1 })).status).toBe('playing');
      expect(await listed()).not.toContain(id);
      await bo.tournaments.send(id, { type: 'configure', settings: { ...settings, name: 'Clean Cup' } });
      expect(await listed()).toContain(id);
    });

    it('run out by themselves, and the later of two counts', async () => {
      const [{ player }] = await players('Ann');
      const { db } = second.services;
      await act('suspend', { player, forMs: null });
      await act('mute', { player, forMs: null });

      const { until: end } = await act('suspend', { player, forMs: HOUR });

      expect([...(await findSuspended(db, [player], end - 1))]).toEqual([player]);
      expect(await sanctionsOf(db, player, end)).toEqual({
        mute: { reason: 'Club rules', until: null },
        suspension: null,
      });
    });
  });

  it('remove a chat line from an open room, and a note from its link', async () => {
    const [loud, bo] = await players('Loud', 'Bo');
    const [room, match] = [await gather([bo, loud]), await finished([loud, bo])];
    const { id: message } = await loud.rooms.say(room, 'Rude line');
    const { id: notebook, notes } = await loud.notes.write(match, 5, 'Rude note');
    const lounge = follow(bo.rooms.connect(room));
    await until(lounge, ({ chat }) => chat.length === 1);
    expect(await codeOf(club.moderator.rooms.erase(room, message))).toBe('not-host');

    await act('remove-message', { room, message });
    await act('remove-note', { notebook, seq: notes[0].seq });

    await until(lounge, ({ chat }) => chat.length === 0);
    expect((await bo.notes.shared(notebook)).notes).toEqual([]);
    expect((await loud.moderation.log()).acts.map(({ removed }) => removed)).toEqual(['Rude note', 'Rude line']);
    expect((await bo.moderation.log({ player: loud.player })).acts).toEqual([]);
  });

  it('are never on their own case, and a refused one is not logged', async () => {
    const [mod, [bo]] = [await club.newModerator('Keen'), await players('Bo')];
    const [lost, won, live] = [await finished([bo, mod]), await finished([mod, bo]), await deal([mod, bo])];
    const room = await gather([mod, bo]);
    const { id: message } = await mod.rooms.say(room, 'Mine');
    const { id: notebook, notes } = await mod.notes.write(lost, 5, 'Mine');
    await mod.rooms.start(await mod.rooms.get(room));
    await act('void-match', { match: won });
    await act('mute', { player: mod.player, forMs: null });
    const { id: dispute } = await mod.disputes.open(lost, { seq: 4, reason: 'I lost!' });
    const self = { player: mod.player };
    const attempts = {
      'void-match': { match: lost },
      'restore-match': { match: won },
      'end-match': { match: live },
      'close-room': { room },
      rename: self,
      mute: { ...self, forMs: 1 },
      unmute: self,
      suspend: { player: bo.player, forMs: HOUR },
      unsuspend: self,
      'remove-message': { room, message },
      'remove-note': { notebook, seq: notes[0].seq },
    };
    const before = await logLength();

    for (const type of ACT_TYPES) expect(await codeOf(act(type, attempts[type], mod)), type).toBe('own-case');

    expect(await codeOf(mod.disputes.rule(dispute, { outcome: 'void', note: 'I agree.' }))).toBe('own-case');
    expect(await codeOf(act('suspend', { ...self, forMs: HOUR }))).toBe('is-a-moderator');
    expect(await logLength()).toBe(before);
  });

  describe('in the log', () => {
    it('each need a reason, and something to act on', async () => {
      const [{ player }] = await players('Ann');
      const mute = (fields) => codeOf(act('mute', { player, forMs: HOUR, ...fields }));
      const wrong = [undefined, ' \n', 'x'.repeat(MAX_REASON_LENGTH + 1), 'a\0b'].map((reason) => ({ reason }));

      for (const fields of [...wrong, { forMs: undefined }, { forMs: 0 }, { forMs: 1e15 }]) {
        expect(await mute(fields), JSON.stringify(fields)).toBe('bad-request');
      }
      expect(await mute({ player: 'nobody' })).toBe('not-found');
      expect(await codeOf(act('close-room', { room: 'nowhere' }))).toBe('not-found');
      expect(await codeOf(act('end-match', { match: 'nothing' }))).toBe('not-found');
    });

    it('are numbered with no gap when nodes race, come in pages, and a repeat is logged once', async () => {
      const [{ player }] = await players('Ann');
      const before = await logLength();
      const send = (key, index) => {
        const body = { type: 'mute', player, forMs: HOUR, reason: 'Again', key: `k${key}` };
        return call([first, second][index % 2].url, 'POST', '/api/moderation/acts', {
          token: club.moderator.token,
          body,
        });
      };
      const keys = Array.from({ length: 27 }, (_, key) => key);

      const answers = await Promise.all([0, 0, ...keys].map(send));

      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201]));
      const page = await club.moderator.moderation.log({ player });
      const rest = await club.moderator.moderation.log({ player, cursor: page.next });
      expect([...page.acts, ...rest.acts].map(({ number }) => number)).toEqual(keys.map((key) => before + 27 - key));
      expect(rest.next).toBeNull();
    });

    it('answer a repeat as the first time, although there is nothing left to do', async () => {
      const voiding = { match: await finished(await players('Ann', 'Bo')), key: 'once' };

      expect(await act('void-match', voiding)).toEqual(await act('void-match', voiding));
    });

    it.each(["update moderation_acts set reason = ''", 'delete from moderation_acts', 'truncate moderation_acts'])(
      'cannot be changed by "%s"',
      (change) => expect(sql.raw(change).execute(first.services.db)).rejects.toThrow('append-only'),
    );
  });
});
