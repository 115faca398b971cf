// Faults that players have met in other online card games.
import { expect, it } from 'vitest';
import { kittenOnTop, safeTop, skipMeetsTwoNopes, useDealingNode } from '../../test/deals.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, playOut, readLog } from '../../test/wire.ts';

const ofType = (socket, wanted) => socket.events.filter(({ type }) => type === wanted);
const outcomes = (answers) => answers.map(({ type, code }) => code ?? type).sort();
const untilAsked = (sockets, kind) => Promise.all(sockets.map((s) => s.until(() => s.view.prompt.kind === kind)));

describeOnBoth('faults of other card games', (servers) => {
  const node = useDealingNode(servers);

  it('a double click on the pile draws once, even when the seat owes two turns', async () => {
    const { sockets } = await node.deal((game) => safeTop(game) && game.hands[0].includes('attack'), { people: 2 });
    const [attacker, victim] = sockets;
    await attacker.move({ type: 'play', cards: ['attack'] });
    await untilAsked([victim], 'nope');
    await victim.move({ type: 'pass' });

    const answers = await Promise.all([victim.move({ type: 'draw' }), victim.move({ type: 'draw' })]);

    expect(outcomes(answers)).toEqual(['accepted', 'stale-prompt']);
    expect(ofType(victim, 'drew')).toHaveLength(1);
    expect(victim.view).toMatchObject({ turn: 1, owed: 1 });
  });

  it('a double click does not draw past a kitten', async () => {
    const [player] = (await node.deal(kittenOnTop)).sockets;

    const answers = await Promise.all([player.move({ type: 'draw' }), player.move({ type: 'draw' })]);

    expect(outcomes(answers)).toEqual(['accepted', 'stale-prompt']);
    expect(ofType(player, 'drew')).toMatchObject([{ card: 'exploding-kitten' }]);
    expect(player.view.prompt.kind).toBe('kitten');
  });

  it('of two Nopes in the same instant, the slower is told why and keeps its card', async () => {
    const [player, ...nopers] = (await node.deal(skipMeetsTwoNopes)).sockets;
    await player.move({ type: 'play', cards: ['skip'] });
    await untilAsked(nopers, 'nope');

    const answers = await Promise.all(nopers.map((noper) => noper.move({ type: 'nope' })));

    expect(outcomes(answers)).toEqual(['accepted', 'stale-prompt']);
    const slower = answers.findIndex(({ type }) => type === 'refused');
    expect(answers[slower].message).toBe('The game moved on before that arrived.');
    await nopers[slower].until(({ view }) => view.pending.nopes === 1);
    expect(nopers[slower].view.hand).toHaveLength(8);
    expect(nopers[slower].view.discard).toEqual(['skip', 'nope']);
  });

  it('a reload during a Nope window keeps the chance to answer', async () => {
    const { id, sockets, accounts } = await node.deal(skipMeetsTwoNopes);
    await sockets[0].move({ type: 'play', cards: ['skip'] });
    sockets[1].close();
    await sockets[1].until(({ closed }) => closed);

    const reloaded = await openSocket(node.url, id, { token: accounts[1].token });

    expect(reloaded.view.prompt).toEqual(sockets[0].view.prompt);
    expect(await reloaded.move({ type: 'nope' })).toMatchObject({ type: 'accepted' });
  });

  it('a Defuse with no kitten drawn is refused, and stays in the hand', async () => {
    const { id, sockets, accounts } = await node.deal(safeTop);
    const before = sockets[0].view;

    expect(await sockets[0].move({ type: 'defuse' })).toMatchObject({ code: 'wrong-move' });
    expect(await sockets[0].move({ type: 'play', cards: ['defuse'] })).toMatchObject({ code: 'not-playable' });
    expect((await call(node.url, 'GET', `/api/matches/${id}`, { token: accounts[0].token })).body).toEqual(before);
  });

  it.each([
    ['says leave', 'bot', (socket) => socket.send({ type: 'leave' })],
    ['just vanishes', 'clock', (socket) => socket.ws.terminate()],
  ])('a player who %s while holding a kitten is saved by the %s, and the kitten goes back', async (_, by, leave) => {
    const { sockets } = await node.deal(kittenOnTop, { clock: { turnMs: by === 'clock' ? 2000 : 600_000 } });
    const [leaver, other] = sockets;
    const pile = other.view.drawPile;
    await leaver.move({ type: 'draw' });

    leave(leaver);

    await other.until(({ view }) => view.turn === 1);
    expect([...ofType(other, 'defused'), ...ofType(other, 'hid')]).toMatchObject([{ by }, { by }]);
    expect(other.view.drawPile).toBe(pile);
  });

  it('the first state sent to a client holds no other hand, no pile and no seed', async () => {
    const { id, sockets } = await node.deal(safeTop);
    const viewers = [...sockets, await openSocket(node.url, id)];
    const firstFrames = viewers.map(({ frames }) => JSON.stringify(frames));
    await Promise.all(sockets.map((socket) => playOut(socket)));
    const log = await readLog(node.url, id);
    const { hands, drawPile } = log.find(({ type }) => type === 'dealt');

    for (const [index, { seat, events }] of viewers.entries()) {
      const dealt = events.find(({ type }) => type === 'dealt');
      expect(dealt.hands).toEqual(hands.map((hand, owner) => (owner === seat ? hand : hand.map(() => null))));
      expect(dealt.drawPile).toEqual(drawPile.map(() => null));
      expect(firstFrames[index]).not.toContain(log[0].seed);
      const foreignCards = [...hands.flat(), ...drawPile].filter((card) => !hands[seat]?.includes(card));
      expect(foreignCards.filter((card) => firstFrames[index].includes(`"${card}"`))).toEqual([]);
    }
  });
});
