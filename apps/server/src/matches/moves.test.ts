import { sql } from 'kysely';
import { expect, it, vi } from 'vitest';
import { safeTop, skipMeetsTwoNopes, useDealingNode } from '../../test/deals.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, playOut, seatTable } from '../../test/wire.ts';

const DRAW = { type: 'draw' };

describeOnBoth('moves on a socket', (servers) => {
  const node = useDealingNode(servers);
  const headOf = async (id) => (await call(node.url, 'GET', `/api/matches/${id}`)).body.seq;

  it('a move sent again gets its first answer and is not played twice, also after the end', async () => {
    const { id, sockets, accounts } = await node.deal(safeTop);
    const same = { id: 'tab\tline\n"quote"', prompt: sockets[0].view.prompt.id };

    const first = await sockets[0].move(DRAW, same);
    const elsewhere = await openSocket(node.url, id, { token: accounts[0].token });

    expect(first).toEqual({ type: 'accepted', id: same.id, seq: await headOf(id) });
    expect(await elsewhere.move(DRAW, same)).toEqual(first);
    expect(await headOf(id)).toBe(first.seq);
    await Promise.all(sockets.map((socket) => playOut(socket)));
    expect(await elsewhere.move(DRAW, same)).toEqual(first);
  });

  it('an id belongs to its seat and its prompt, so others may use the same one', async () => {
    const { sockets } = await node.deal(skipMeetsTwoNopes);
    await sockets[0].move({ type: 'play', cards: ['skip'] }, { id: '1' });
    const prompt = sockets[0].view.prompt.id;

    const answers = await Promise.all([1, 2].map((seat) => sockets[seat].move({ type: 'pass' }, { id: '1', prompt })));

    expect(answers.map(({ type }) => type)).toEqual(['accepted', 'accepted']);
    expect(answers[0].seq).not.toBe(answers[1].seq);
    expect(await sockets[0].move(DRAW, { id: '1', prompt })).toMatchObject({ code: 'stale-prompt' });
  });

  it.each([
    ['text that is not JSON', '{"type":', null, 'malformed-frame'],
    ['JSON that is not an object', 'null', null, 'malformed-frame'],
    ['an unknown frame', { type: 'shout' }, null, 'malformed-frame'],
    ['an id that is too long', { type: 'move', id: 'x'.repeat(65), prompt: 1, move: DRAW }, null, 'malformed-frame'],
    ['an id that cannot be stored', { type: 'move', id: '\0', prompt: 1, move: DRAW }, null, 'malformed-frame'],
    ['a second hello', { type: 'hello' }, null, 'malformed-frame'],
    ['no prompt', { type: 'move', id: 'a', move: DRAW }, 'a', 'malformed-move'],
    [
      'an unknown card',
      { type: 'move', id: 'a', prompt: 1, move: { type: 'play', cards: ['ace'] } },
      'a',
      'malformed-move',
    ],
    ['a field of no use', { type: 'move', id: 'a', prompt: 1, move: { ...DRAW, seat: 1 } }, 'a', 'malformed-move'],
    ['a prompt to come', { type: 'move', id: 'a', prompt: 2, move: DRAW }, 'a', 'stale-prompt'],
  ])('%s is refused, changes nothing, and the socket lives on', async (_, frame, answerId, code) => {
    const { id, sockets } = await node.deal(safeTop, { people: 2 });
    const before = sockets[0].view.seq;

    expect(await sockets[0].ask(frame, answerId)).toEqual({
      type: 'refused',
      id: answerId,
      code,
      message: expect.any(String),
    });
    expect(await headOf(id)).toBe(before);
    expect(await sockets[0].move(DRAW)).toMatchObject({ type: 'accepted' });
    expect(sockets[1].frames.filter(({ type }) => type === 'refused')).toEqual([]);
  });

  it('only the seat that is asked may move', async () => {
    const { id, sockets } = await node.deal(safeTop);
    const silent = await openSocket(node.url, id, null);

    expect(await sockets[1].move(DRAW)).toMatchObject({ code: 'not-asked' });
    expect(await (await openSocket(node.url, id)).move(DRAW)).toMatchObject({ code: 'not-seated' });
    expect(await silent.move(DRAW, { prompt: 1 })).toMatchObject({ code: 'hello-first' });
  });

  it('a move sent straight after the hello waits for the welcome', async () => {
    const { id, accounts } = await node.deal(safeTop);
    const socket = await openSocket(node.url, id, null);

    socket.send({ type: 'hello', token: accounts[0].token });
    await socket.move(DRAW, { prompt: 1 });

    expect(socket.frames.map(({ type }) => type)).toEqual(['welcome', 'events', 'events', 'accepted']);
  });

  it('a socket resumes after the event that it has, even if nothing is new', async () => {
    const { id, sockets, accounts } = await node.deal(safeTop);
    const { seq } = await sockets[0].move(DRAW);
    const resume = (after) => openSocket(node.url, id, { token: accounts[0].token, after, views: false });

    expect((await resume(4)).events).toEqual(sockets[0].events.slice(4));
    expect((await resume(seq)).frames).toEqual([
      { type: 'welcome', seat: 0, seq, now: expect.any(Number) },
      { type: 'events', events: [] },
    ]);
    expect((await resume(seq + 1)).closed).toEqual({ code: 4409, reason: 'ahead-of-log' });
  });

  it('sockets that open while bots play at full speed get each event once and in order', async () => {
    const { id } = await seatTable(node.url, { people: 1, bots: 5, seats: 5, clock: { botMs: 5 } });
    const spectators = [];
    for (let count = 0; count < 30; count++) spectators.push(await openSocket(node.url, id));

    await Promise.all(spectators.map((socket) => playOut(socket)));

    const all = Array.from({ length: await headOf(id) }, (_, index) => index + 1);
    for (const { events } of spectators) expect(events.map(({ seq }) => seq)).toEqual(all);
  });

  it('a bad token or an unknown match closes the socket with the reason', async () => {
    const { id } = await node.deal(safeTop);

    expect((await openSocket(node.url, id, { token: 'wrong' })).closed).toEqual({ code: 4401, reason: 'bad-token' });
    expect((await openSocket(node.url, 'nothing')).closed).toEqual({ code: 4404, reason: 'not-found' });
  });

  it('a move that cannot be stored is shown to nobody, and can be sent again', async () => {
    const { id, sockets, accounts } = await node.deal(safeTop);
    const { db, log } = node.services;
    const before = sockets[1].view.seq;
    const logged = vi.spyOn(log, 'error').mockImplementation(() => {});
    await sql`alter table events add constraint broken check (seq < 0) not valid`.execute(db);

    await expect(sockets[0].move(DRAW, { id: 'mine' })).rejects.toThrow('unavailable');

    await sql`alter table events drop constraint broken`.execute(db);
    logged.mockRestore();
    expect([await headOf(id), ...sockets.map(({ view }) => view.seq)]).toEqual([before, before, before, before]);
    const resumed = await openSocket(node.url, id, { token: accounts[0].token });
    expect(await resumed.move(DRAW, { id: 'mine' })).toMatchObject({ type: 'accepted' });
  });
});
