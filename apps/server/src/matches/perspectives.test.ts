import { evolveAll, fold, legalMoves, viewOf } from '@ninelives/engine';
import { expect, it, vi } from 'vitest';
import { useTwoNodes } from '../../test/cluster.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, PATIENT_CLOCK, readLog, signUp } from '../../test/wire.ts';
import { hasPerspectives } from './table.ts';

describeOnBoth('a match whose players all fold its events themselves', (servers) => {
  const nodes = useTwoNodes(servers);
  const [one, other] = nodes;
  const known = (socket) => fold(socket.events);
  const isFolded = (node, id) => hasPerspectives(node.services.matches.peek(id).table);

  async function move(sockets) {
    const { prompt, seq } = known(sockets[0]);
    const mover = sockets[prompt.seats[0]];
    const answer = await mover.move(legalMoves(known(mover), mover.seat)[0], { prompt: prompt.id });
    await Promise.all(sockets.map((socket) => socket.until(({ events }) => events.length >= answer.seq)));
    expect(answer.seq).toBeGreaterThan(seq);
  }

  async function deal(clock) {
    const accounts = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => signUp(one.url, name)));
    const body = { edition: 'original', seats: 3, clock: { ...PATIENT_CLOCK, ...clock } };
    const { id } = (await call(one.url, 'POST', '/api/matches', { ...accounts[0], body })).body;
    for (const account of accounts) await call(one.url, 'POST', `/api/matches/${id}/join`, account);
    const sockets = await Promise.all(
      accounts.map(({ token }, seat) => openSocket(nodes[seat % 2].url, id, { token, views: false })),
    );
    return { id, accounts, sockets };
  }

  async function playTwoMoves() {
    const { id, accounts, sockets } = await deal();
    await move(sockets);
    await move(sockets);
    expect([isFolded(one, id), isFolded(other, id)]).toEqual([false, false]);
    return { id, accounts, sockets };
  }

  it('still gives a seat its own view over HTTP', async () => {
    const { id, accounts, sockets } = await playTwoMoves();

    const { body } = await call(other.url, 'GET', `/api/matches/${id}`, accounts[2]);

    expect(body).toEqual(viewOf(known(sockets[2]), 2));
  });

  it('gives a true view with every frame to sockets that ask for one in the middle of moves', async () => {
    const { id, accounts, sockets } = await playTwoMoves();

    const opening = Promise.all([
      openSocket(one.url, id, { token: accounts[1].token }),
      openSocket(other.url, id, { token: accounts[0].token }),
      openSocket(one.url, id),
    ]);
    while (known(sockets[0]).prompt) await move(sockets);

    for (const socket of await opening) {
      await socket.until(({ view }) => view.status === 'finished');
      const [first, ...later] = socket.frames.filter(({ type }) => type === 'events');
      let game = fold(first.events);
      for (const { events, view } of [{ ...first, events: [] }, ...later]) {
        game = evolveAll(game, events);
        expect(view).toEqual(viewOf(game, socket.seat));
      }
    }
  });

  it('is played on by bots when everyone leaves', async () => {
    const { sockets } = await playTwoMoves();

    for (const socket of sockets) socket.send({ type: 'leave' });

    await sockets[0].until(({ events }) => events.at(-1).type === 'sealed');
    expect(sockets[0].events.filter(({ by }) => by === 'bot').length).toBeGreaterThan(0);
  });

  it('is played on by a bot when the clock gives it a seat', async () => {
    const { id, sockets } = await deal({ turnMs: 1000, nopeMs: 1000 });

    await sockets[0].until(({ events }) => events.at(-1).type === 'sealed');

    const log = await readLog(one.url, id);
    expect(log.find(({ type }) => type === 'departed').reason).toBe('timeouts');
    expect(log.some(({ by }) => by === 'bot')).toBe(true);
  });

  it('refuses a move for a closed prompt without reading the log, but reads it before refusing any other', async () => {
    const { id, sockets } = await playTwoMoves();
    const reading = vi.spyOn(one.services.matches.peek(id), 'catchUp');
    const { prompt } = known(sockets[0]);

    expect(await sockets[0].move({ type: 'draw' }, { prompt: prompt.id - 1 })).toMatchObject({ code: 'stale-prompt' });
    expect(reading).not.toHaveBeenCalled();
    expect(await sockets[0].move({ type: 'draw' }, { prompt: prompt.id + 1 })).toMatchObject({ code: 'stale-prompt' });
    expect(reading).toHaveBeenCalledOnce();
  });
});
