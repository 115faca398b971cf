import { afterEach, expect, it, vi } from 'vitest';
import { safeTop, skipMeetsTwoNopes, useDealingNode } from '../../test/deals.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, signUp } from '../../test/wire.ts';

describeOnBoth('reads that a node spares the database', (servers) => {
  const node = useDealingNode(servers);
  afterEach(() => vi.restoreAllMocks());

  /** Gives the parameters of each statement since then that contains `words`. */
  function watchFor(words) {
    const spy = vi.spyOn(node.services.db.getExecutor(), 'executeQuery');
    return () => spy.mock.calls.filter(([{ sql }]) => sql.includes(words)).map(([{ parameters }]) => parameters);
  }

  async function openWindow() {
    const { sockets } = await node.deal(skipMeetsTwoNopes);
    await sockets[0].move({ type: 'play', cards: ['skip'] });
    return { sockets, prompt: sockets[0].view.prompt.id };
  }

  it('a seat that loses the race to a Nope is refused from memory', async () => {
    const { sockets, prompt } = await openWindow();
    await sockets[1].move({ type: 'nope' }, { prompt });
    const lookUps = watchFor('"move_key" =');

    expect(await sockets[2].move({ type: 'pass' }, { prompt })).toMatchObject({ code: 'stale-prompt' });
    expect(lookUps()).toEqual([]);
  });

  it('a pass that came before the Nope, and the Nope, still get their first answers when sent again', async () => {
    const { sockets, prompt } = await openWindow();
    const send = async () => [
      await sockets[2].move({ type: 'pass' }, { id: 'same', prompt }),
      await sockets[1].move({ type: 'nope' }, { id: 'same', prompt }),
    ];
    const first = await send();
    const lookUps = watchFor('"move_key" =');

    expect(first.map(({ type }) => type)).toEqual(['accepted', 'accepted']);
    expect(await send()).toEqual(first);
    expect(lookUps()).toHaveLength(2);
  });

  it('a new match is not read back', async () => {
    const { token } = await signUp(node.url, 'Ann');
    const reads = watchFor('string_agg');

    const { body } = await call(node.url, 'POST', '/api/matches', { token, body: { edition: 'original', seats: 2 } });

    expect(node.services.matches.peek(body.id).game.status).toBe('lobby');
    expect(reads().filter(([match]) => match === body.id)).toEqual([]);
  });

  it('sockets that come one after another share one read of the log, and each gets all of it', async () => {
    const { id, sockets } = await node.deal(safeTop);
    vi.spyOn(node.services.matches, 'forgetIdle').mockImplementation(() => {});
    node.services.matches.peek(id).forgetLog();
    const reads = watchFor('string_agg');

    const first = await openSocket(node.url, id);
    const { seq } = await sockets[0].move({ type: 'draw' });
    const second = await openSocket(node.url, id);
    await first.until(({ events }) => events.length === seq);

    expect(reads().filter(([match, after]) => match === id && after === 0)).toHaveLength(1);
    expect(second.events).toEqual(first.events);
  });
});
