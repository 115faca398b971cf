import { REACTION_LIMIT } from '@ninelives/events';
import { expect, it, vi } from 'vitest';
import { useTwoNodes } from '../../test/cluster.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, seatTable } from '../../test/wire.ts';
import { RecentReactions } from './audience.ts';

const WOW = { type: 'react', reaction: 'wow' };
const reactionsOf = ({ frames }) => frames.filter(({ type }) => type === 'reaction');

describeOnBoth('a reaction', (servers) => {
  const [one, other] = useTwoNodes(servers, { env: { NINELIVES_RATE_LIMIT: 'on' } });

  /** The bus does not repeat a reaction, so the second node must be listening before one is sent. */
  async function tableOnBothNodes() {
    const table = await seatTable([one.url, other.url]);
    let heard = one === other;
    const unsubscribe = other.services.bus.subscribe(`test.${table.id}`, () => {
      heard = true;
    });
    await vi.waitUntil(() => one.services.bus.publish(`test.${table.id}`, '') ?? heard, { timeout: 30_000 });
    unsubscribe();
    return table;
  }

  it('reaches the table on every node, and stays out of the log', async () => {
    const { id, sockets } = await tableOnBothNodes();
    const spectator = await openSocket(other.url, id);

    sockets[0].send(WOW);

    for (const socket of [...sockets, spectator]) {
      expect(await socket.until(() => reactionsOf(socket)[0])).toEqual({ type: 'reaction', seat: 0, reaction: 'wow' });
    }
    expect((await call(one.url, 'GET', `/api/matches/${id}`)).body.seq).toBe(spectator.view.seq);
  });

  it('comes from a player, and from the fixed set', async () => {
    const { id, sockets } = await seatTable(one.url);

    expect((await (await openSocket(one.url, id)).ask(WOW)).code).toBe('not-seated');
    expect((await sockets[0].ask({ type: 'react', reaction: 'any text' })).code).toBe('malformed-frame');
    expect(sockets.flatMap(reactionsOf)).toEqual([]);
  });

  it('is limited for each seat, whichever node its sockets are on', async () => {
    const { id, accounts, sockets } = await tableOnBothNodes();
    const second = await openSocket(other.url, id, { token: accounts[0].token });

    for (let sent = 0; sent < REACTION_LIMIT.count; sent++) sockets[0].send(WOW);
    await second.until(() => reactionsOf(second).length === REACTION_LIMIT.count);

    expect((await second.ask(WOW)).code).toBe('rate-limited');
    sockets[1].send(WOW);
    await second.until(() => reactionsOf(second).at(-1).seat === 1);
  });
});

it('a seat may react again once its oldest reaction has left the window', () => {
  vi.useFakeTimers();
  const recent = new RecentReactions();
  for (let sent = 0; sent < REACTION_LIMIT.count; sent++) recent.note(0);

  vi.advanceTimersByTime(REACTION_LIMIT.windowMs - 1);
  const justBefore = recent.isAtLimit(0);
  vi.advanceTimersByTime(1);

  expect([justBefore, recent.isAtLimit(0)]).toEqual([true, false]);
  vi.useRealTimers();
});
