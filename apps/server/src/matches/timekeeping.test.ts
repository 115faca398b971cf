import { verifyLog } from '@ninelives/engine';
import { expect, it, vi } from 'vitest';
import { safeTop, skipMeetsTwoNopes, useDealingNode } from '../../test/deals.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, isAsked, openSocket, readLog, seatTable } from '../../test/wire.ts';

const next = (socket, wanted) => socket.until(({ events }) => events.find(({ type }) => type === wanted));

describeOnBoth('clocks and bots', (servers) => {
  const node = useDealingNode(servers);

  it('a window that runs out is passed by the clock for each seat, not before its deadline', async () => {
    const [player] = (await node.deal(skipMeetsTwoNopes, { clock: { nopeMs: 1000 } })).sockets;
    await player.move({ type: 'play', cards: ['skip'] });
    const { deadline } = player.events.find(({ kind }) => kind === 'nope');

    await player.until(({ view }) => view.turn === 1);

    const passes = player.events.filter(({ type }) => type === 'passed');
    expect(passes).toMatchObject([
      { seat: 1, by: 'clock' },
      { seat: 2, by: 'clock' },
    ]);
    expect(passes[0].at).toBeGreaterThanOrEqual(deadline);
  });

  it('two turns in a row that run out hand the seat to a bot, until its player is back', async () => {
    const [idle] = (await node.deal(safeTop, { people: 2, clock: { turnMs: 1000, botMs: 900 } })).sockets;

    expect(await next(idle, 'departed')).toMatchObject({ seat: 0, reason: 'timeouts' });
    expect(idle.events.filter(({ type, seat, by }) => type === 'drew' && seat === 0 && by === 'clock')).toHaveLength(2);

    idle.send({ type: 'back' });
    expect(await next(idle, 'returned')).toMatchObject({ seat: 0 });
  });

  it("a bot shuffles away the kitten that is coming to it, in the middle of a player's turn", async () => {
    const isWanted = ({ hands, drawPile }) =>
      drawPile[3] === 'exploding-kitten' && ['see-the-future', 'shuffle-now'].every((card) => hands[1].includes(card));
    const { sockets } = await node.deal(isWanted, { edition: 'zombie', people: 2, clock: { botMs: 50 } });
    const [player, leaver] = sockets;
    for (const [socket, move] of [
      [player, { type: 'draw' }],
      [leaver, { type: 'play', cards: ['see-the-future'] }],
      [player, { type: 'pass' }],
      [leaver, { type: 'draw' }],
    ]) {
      const { id } = await socket.until(() => isAsked(socket) && socket.view.prompt);
      await socket.move(move);
      await Promise.all(sockets.map((each) => each.until(({ view }) => view.prompt.id > id)));
    }
    leaver.send({ type: 'leave' });

    const played = await player.until(({ events }) => events.find(({ by }) => by === 'bot'));

    expect([played, player.view.turn]).toMatchObject([{ type: 'played', seat: 1, cards: ['shuffle-now'] }, 0]);
  });

  it('a player who left takes the seat back by moving', async () => {
    const [player] = (await node.deal(safeTop, { clock: { botMs: 500_000 } })).sockets;
    player.send({ type: 'leave' });
    await player.until(({ view }) => view.seats[0].away);

    await player.move({ type: 'draw' });

    expect(player.view.seats[0].away).toBe(false);
  });

  it('a prompt during which the database was out gets its time again', async () => {
    const [player] = (await node.deal(skipMeetsTwoNopes, { clock: { nopeMs: 1000 } })).sockets;
    const outage = vi.spyOn(node.services.clock, 'wasOutSince').mockReturnValue(true);
    await player.move({ type: 'play', cards: ['skip'] });

    const extended = await next(player, 'extended');
    outage.mockRestore();

    expect(extended.deadline).toBe(extended.at + 1000);
    expect((await next(player, 'passed')).at).toBeGreaterThanOrEqual(extended.deadline);
  });

  it('a failed timeout sets no timer, which would fire again at once, and play goes on', async () => {
    const { id, sockets } = await node.deal(safeTop, { clock: { botMs: 500_000 } });
    const match = await node.services.matches.get(id);
    const timer = vi.spyOn(match, 'setTimer');
    vi.spyOn(match, 'submit').mockRejectedValueOnce(new Error('Connection terminated'));

    await match.wake();

    expect(timer).not.toHaveBeenCalled();
    expect(await sockets[0].move({ type: 'draw' })).toMatchObject({ type: 'accepted' });
  });

  it('a lobby that nobody fills in an hour is cancelled and sealed', async () => {
    const { id } = await seatTable(node.url, { people: 1, seats: 3, clock: { turnMs: 30_000 } });
    const spectator = await openSocket(node.url, id);
    const { clock } = node.services;
    const later = vi.spyOn(clock, 'now').mockReturnValue(clock.now() + 3_601_000);

    const cancelled = await next(spectator, 'cancelled').finally(() => later.mockRestore());

    expect(cancelled.reason).toBe('expired');
    expect(verifyLog(await readLog(node.url, id))).toMatchObject({ sound: true });
    expect((await call(node.url, 'GET', '/api/matches?status=cancelled')).body.matches).toMatchObject([{ id }]);
  });
});
