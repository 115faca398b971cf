import { expect, it, onTestFinished, vi } from 'vitest';
import { newPlayer, playToEnd, until, useTwoNodes } from '../../test/cluster.ts';
import { startTestNode } from '../../test/nodes.ts';
import { closeTab, opened, passTimeFor } from '../../test/presence.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, PATIENT_CLOCK, readLog } from '../../test/wire.ts';
import { reviewHosts } from './host.ts';
import { PATIENCE_MS } from './pace.ts';

const DAY_MS = 86_400_000;

describeOnBoth('who sits in a lobby', (servers) => {
  const nodes = useTwoNodes(servers);
  const people = (...names) => Promise.all(names.map((name, index) => newPlayer(nodes[index % 2].url, name)));
  const host = async (client, settings) =>
    (await client.createMatch({ edition: 'original', clock: PATIENT_CLOCK, ...settings })).id;
  const sit = (client, id) => client.join(id).then(() => opened(client.connect(id)));
  const tableOf = async (client, id) => {
    const { status, seats } = await client.view(id);
    return [status, ...seats.map(({ name }) => name)];
  };

  async function finishedMatch(players) {
    const id = await host(players[0], { seats: players.length });
    for (const player of players) await player.join(id);
    await Promise.all(players.map((player) => playToEnd(player.connect(id, { verify: false }))));
    return id;
  }

  it('a quick match does not deal in someone who closed the tab 8 seconds ago', async () => {
    const [ann, bo] = await people('Ann', 'Bo');
    const wish = { edition: 'original', seats: 2 };
    const { id } = await ann.quickMatch(wish);
    await closeTab(nodes, ann, await opened(ann.connect(id)));

    await bo.quickMatch(wish);

    expect(await tableOf(bo, id)).toEqual(['lobby', 'Bo']);
  });

  it.each([
    ['a join', (id, { cy }) => cy.join(id), ['lobby', 'Ann', 'Cy']],
    ['a bot', (id, { ann }) => ann.addBot(id), ['lobby', 'Ann', 'Mochi']],
    [
      'filling up with bots',
      (id, { ann }) => ann.start(id, { fillWithBots: 'easy' }),
      ['playing', 'Ann', 'Mochi', 'Pixel'],
    ],
    [
      'an early start',
      (id, { ann }) => expect(ann.start(id)).rejects.toMatchObject({ code: 'too-few-players' }),
      ['lobby', 'Ann'],
    ],
  ])('%s does not deal in a guest who has gone', async (_, act, table) => {
    const [ann, bo, cy] = await people('Ann', 'Bo', 'Cy');
    const id = await host(ann, { seats: 3 });
    await sit(ann, id);
    await closeTab(nodes, bo, await sit(bo, id));

    await act(id, { ann, cy });

    expect(await tableOf(ann, id)).toEqual(table);
  });

  it('does not deal in someone whose only socket was on a node that has died', async () => {
    const [ann, bo] = await people('Ann', 'Bo');
    const id = await host(bo, { seats: 2 });
    await ann.join(id);
    const { db, clock } = nodes[0].services;
    await db
      .insertInto('presence_nodes')
      .values({ id: 'dead', seen_at: clock.now() - 9000 })
      .execute();
    await db.updateTable('presence').set({ node: 'dead', left_at: null }).where('player_id', '=', ann.player).execute();
    await passTimeFor(nodes, [], 0);

    await bo.join(id);

    expect(await tableOf(bo, id)).toEqual(['lobby', 'Bo']);
  });

  it('deals in someone whose page is only reloading', async () => {
    const [ann, bo] = await people('Ann', 'Bo');
    const id = await host(ann, { seats: 2 });
    await closeTab(nodes, ann, await sit(ann, id), 0);

    await Promise.all([bo.join(id), opened(ann.connect(id))]);

    await expect.poll(async () => (await tableOf(bo, id)).sort()).toEqual(['Ann', 'Bo', 'playing']);
  });

  it('holds the seat of a host who is away pasting the link, and deals when they are back', async () => {
    const [ann, bo, cy] = await people('Ann', 'Bo', 'Cy');
    const id = await host(ann, { seats: 2 });
    await closeTab(nodes, ann, await sit(ann, id));
    await sit(bo, id);
    expect(await tableOf(bo, id)).toEqual(['lobby', 'Bo']);
    await expect(cy.join(id)).rejects.toMatchObject({ code: 'seats-reserved' });

    const back = ann.connect(id);
    await Promise.all([playToEnd(back), playToEnd(bo.connect(id))]);

    expect(back.getState()).toMatchObject({ seat: 1, verification: { sound: true } });
  });

  it.each([
    ['a program that has opened no socket yet', PATIENT_CLOCK, (ann) => passTimeFor(nodes, [ann], 600_000)],
    [
      'anyone at a table with a day for each move',
      { turnMs: DAY_MS },
      async (ann, id) => closeTab(nodes, ann, await opened(ann.connect(id)), 600_000),
    ],
    [
      'someone who is reading the rules on another page',
      PATIENT_CLOCK,
      async (ann, id) => {
        await opened(ann.attention());
        (await opened(ann.connect(id))).close();
        await expect.poll(() => nodes[0].services.matches.peek(id).audience.size).toBe(1);
        await nodes[0].services.presence.written();
        await passTimeFor(nodes, [ann], 600_000);
      },
    ],
  ])('deals in %s', async (_, clock, leave) => {
    const [ann, bo] = await people('Ann', 'Bo');
    const id = await host(ann, { seats: 2, clock });
    await ann.join(id);
    await leave(ann, id);

    await bo.join(id);

    expect(await tableOf(bo, id)).toEqual(['playing', 'Ann', 'Bo']);
  });

  it('lends the role of a host who has gone, and gives it back', async () => {
    const [ann, bo] = await people('Ann', 'Bo');
    const id = await host(ann, { seats: 5 });
    const [first, guest] = [await sit(ann, id), await sit(bo, id)];
    await closeTab(nodes, ann, first, PATIENCE_MS - 20_000);
    await reviewHosts(nodes[1].services);
    await expect(bo.addBot(id)).rejects.toMatchObject({ code: 'not-host' });

    await passTimeFor(nodes, [ann], 20_000);
    await until(guest, ({ circumstances }) => circumstances.host === bo.player);
    await bo.addBot(id);
    await expect(bo.unseat(id, 0)).rejects.toMatchObject({ code: 'not-host' });

    await opened(ann.connect(id));
    await until(guest, ({ circumstances }) => circumstances.host === ann.player);
    await expect(bo.addBot(id)).rejects.toMatchObject({ code: 'not-host' });
  });

  it('a double click on Remove removes one guest, who stays out on a node that starts later', async () => {
    const [ann, bo, cy] = await people('Ann', 'Bo', 'Cy');
    const id = await host(ann, { seats: 5 });
    for (const player of [ann, bo, cy]) await player.join(id);

    const clicks = await Promise.allSettled([1, 2].map(() => ann.unseat(id, 1, bo.player)));

    expect(clicks.map(({ reason }) => reason?.code).sort()).toEqual(['seat-changed', undefined]);
    expect(await tableOf(ann, id)).toEqual(['lobby', 'Ann', 'Cy']);
    const later = servers ? await startTestNode(nodes[0].env) : null;
    onTestFinished(() => later?.stop());
    const { body } = await call((later ?? nodes[0]).url, 'POST', `/api/matches/${id}/join`, { token: bo.token });
    expect(body.code).toBe('removed');
  });

  it('a double click on a bot does not remove the guest who moves into its seat', async () => {
    const [ann, bo] = await people('Ann', 'Bo');
    const id = await host(ann, { seats: 5, bots: 1 });
    await bo.join(id);

    await Promise.allSettled([1, 2].map(() => ann.unseat(id, 0, { bot: 'Mochi' })));

    expect(await tableOf(ann, id)).toEqual(['lobby', 'Bo']);
  });

  it('tells apart two Sams, an invisible character and the name of a bot, in the log too', async () => {
    const players = await people('Sam', 'Sam', 'Sa\u200bm', 'Mochi');
    const id = await host(players[0], { seats: 5, bots: 1 });
    for (const player of players) await player.join(id);
    await players[0].vote(id, 'end');
    await expect.poll(async () => (await players[0].view(id)).status).toBe('finished');

    const names = (await readLog(nodes[0].url, id)).flatMap((event) => (event.type === 'joined' ? event.name : []));

    expect(names).toEqual(['Mochi', 'Sam', 'Sam 2', 'Sa\u200bm 3', 'Mochi 2']);
  });

  it('shows a new name in the lobby, and keeps the entropy', async () => {
    const [ann, bo] = await people('Ann', 'Bo');
    const id = await host(ann, { seats: 3 });
    for (const player of [ann, bo]) await player.join(id);

    await ann.rename('Anna');

    expect(await tableOf(bo, id)).toEqual(['lobby', 'Bo', 'Anna']);
    expect((await bo.events(id)).at(-1)).toMatchObject({ name: 'Anna', entropy: ann.record(id).entropy });
  });

  it('keeps the lobby of a table with a day for each move for a week', async () => {
    const [ann] = await people('Ann');
    const id = await host(ann, { seats: 2, clock: { turnMs: DAY_MS } });
    const { clock, matches } = nodes[0].services;
    const match = await matches.get(id);
    const statusAfter = async (ms) => {
      const later = vi.spyOn(clock, 'now').mockReturnValue(match.game.createdAt + ms);
      await match.wake();
      later.mockRestore();
      return match.game.status;
    };

    expect([await statusAfter(7 * DAY_MS - 1), await statusAfter(7 * DAY_MS)]).toEqual(['lobby', 'cancelled']);
  });

  it('tells a new socket of a rematch, until it is withdrawn', async () => {
    const [ann, bo] = await people('Ann', 'Bo');
    const id = await finishedMatch([ann, bo]);
    const next = await ann.rematch(id);
    await ann.join(next);

    const plain = await openSocket(nodes[1].url, id, { token: bo.token });
    onTestFinished(() => plain.close());
    await plain.until(({ frames }) => frames.some(({ type, match }) => type === 'rematch' && match === next.id));
    const reloaded = await opened(bo.connect(id, { verify: false }));
    await until(reloaded, ({ rematch }) => rematch?.match === next.id);

    await ann.unseat(next.id, 0);
    await until(reloaded, ({ rematch }) => rematch === null);
    expect(plain.frames.map(({ type }) => type)).not.toContain('annotations');
  });

  it('tells a late friend that the rematch has begun, and afterwards sends them to the one after it', async () => {
    const [ann, bo, cy] = await people('Ann', 'Bo', 'Cy');
    const id = await finishedMatch([ann, bo, cy]);
    const next = await ann.rematch(id);
    for (const player of [ann, bo]) await player.join(next);
    await ann.start(next.id);

    await expect(cy.rematch(id)).rejects.toMatchObject({ code: 'already-started' });
    await Promise.all([ann, bo].map((player) => playToEnd(player.connect(next.id, { verify: false }))));
    const third = await cy.rematch(id);

    expect(await cy.view(third.id)).toMatchObject({ status: 'lobby', capacity: 3 });
    expect(await ann.rematch(next.id)).toEqual(third);
  });
});
