import { Client } from '@ninelives/client';
import { beforeAll, describe, expect, it } from 'vitest';
import { deal, follow } from '../../test/club.ts';
import { newPlayer, playToEnd, until, useTwoNodes } from '../../test/cluster.ts';
import { eventually } from '../../test/services/local.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call } from '../../test/wire.ts';
import { rebuildMatches } from '../matches/storage/rebuild.ts';

const RUDE = 'Zounds';

describeOnBoth('a hidden name', (servers) => {
  const [first, second] = useTwoNodes(servers);

  async function hide({ player }, name) {
    await first.services.db.updateTable('players').set({ name }).where('id', '=', player).execute();
    await first.services.names.hide(player);
    await eventually(async () => expect(second.services.names.of(player, RUDE)).toBe(name));
  }

  it("leaves a live table on another node at once, and the players' own checks still find the log sound", async () => {
    const [rude, bea] = [await newPlayer(first.url, RUDE), await newPlayer(second.url, 'Bea')];
    const id = await deal([rude, bea]);
    const tables = [rude, bea].map((player) => follow(player.connect(id)));
    const attention = follow(bea.attention());
    await until(tables[1], ({ view }) => view?.seats[0].name === RUDE);

    await hide(rude, 'Bea');

    const { view, events } = await until(tables[1], ({ view }) => view.seats[0].name !== RUDE);
    expect(view.seats.map(({ name }) => name)).toEqual(['Bea 2', 'Bea']);
    expect(JSON.stringify(events)).not.toContain(RUDE);
    await until(attention, ({ attention }) => attention?.matches[0]?.others[0] === 'Bea 2');
    await Promise.all(tables.map((table) => playToEnd(table)));
    expect(await bea.verify(id)).toMatchObject({ sound: true });
    expect(await bea.log(id)).toContain(RUDE);
  });

  it('leaves the members and the chat of an open room', async () => {
    const [rude, bea] = [await newPlayer(first.url, RUDE), await newPlayer(second.url, 'Bea')];
    const { id } = await rude.rooms.create({ edition: 'original', seats: 4, visibility: 'public' });
    await call(second.url, 'POST', `/api/rooms/${id}/commands`, { token: bea.token, body: { type: 'enter' } });
    await call(first.url, 'POST', `/api/rooms/${id}/chat`, { token: rude.token, body: { text: 'Hello' } });
    const room = follow(bea.rooms.connect(id));
    await until(room, ({ chat }) => chat[0]?.name === RUDE);

    await hide(rude, 'Quiet');

    const state = await until(room, ({ chat }) => chat[0].name !== RUDE);
    expect(state.chat).toMatchObject([{ name: 'Quiet', text: 'Hello' }]);
    expect(state.room.members.map(({ name }) => name)).toEqual(['Quiet', 'Bea']);
    expect((await call(second.url, 'GET', '/api/rooms')).body.rooms).toMatchObject([{ host: 'Quiet' }]);
  });

  describe('in a match that has ended', () => {
    let rude;
    let match;
    let dispute;
    const read = async (path) => JSON.stringify((await call(second.url, 'GET', path, { token: rude.token })).body);
    const pages = () => [
      `/api/matches?player=${rude.player}`,
      `/api/matches/${match}`,
      `/api/matches/${match}/result`,
      `/api/disputes/${dispute.id}`,
      '/api/disputes',
    ];

    beforeAll(async () => {
      rude = await newPlayer(first.url, RUDE);
      const players = [rude, await newPlayer(first.url, 'Bea')];
      match = await deal(players);
      await Promise.all(players.map((player) => playToEnd(player.connect(match))));
      const draw = (await rude.events(match)).find(({ by, seat }) => by === 'player' && seat === 0);
      dispute = await rude.disputes.open(match, { seq: draw.seq, claim: 'other', reason: 'Why?' });
      for (const path of pages()) expect(await read(path), path).toContain(RUDE);
      await hide(rude, 'Calm');
    });

    it('is in no list, view, result or dispute', async () => {
      for (const path of pages()) {
        expect(await read(path), path).not.toContain(RUDE);
        expect(await read(path), path).toContain('Calm');
      }
      const { events, ...worded } = await rude.disputes.case(dispute.id);
      expect(JSON.stringify(worded)).not.toContain(RUDE);
    });

    it('is never shown to someone who opens the match later', async () => {
      const table = follow(new Client({ url: second.url }).connect(match));

      expect((await until(table, ({ view }) => view)).view.seats[0].name).toBe('Calm');
    });

    it('cannot be searched for, even after a rebuild', async () => {
      await rebuildMatches(first.services.db, { progress() {}, skipped() {} });

      expect((await rude.matches({ name: RUDE })).matches).toEqual([]);
      expect((await rude.matches({ name: 'Calm' })).matches).toMatchObject([{ id: match }]);
    });

    it('gives way to the next name that its player chooses', async () => {
      await rude.rename('Sam');

      expect(await rude.names(match)).toEqual([{ id: rude.player, name: 'Sam' }]);
      expect((await rude.matches({ name: 'Sam' })).matches).toMatchObject([{ id: match }]);
    });
  });
});
