import { Client } from '@ninelives/client';
import { pick, randomStream, seedFromText } from '@ninelives/engine';
import { EDITION_IDS } from '@ninelives/events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newPlayer, playToEnd, until } from '../../apps/server/test/cluster.ts';
import { startTestNode, useNode } from '../../apps/server/test/nodes.ts';
import { describeOnServers } from '../../apps/server/test/suites.ts';
import { PATIENT_CLOCK } from '../../apps/server/test/wire.ts';
import { memoryStorage } from '../../packages/client/test/stub-node.ts';

const TABLE = { edition: 'zombie', seats: 3, clock: PATIENT_CLOCK };

function anyLegalMove() {
  const random = randomStream(seedFromText('client'), 'moves');
  return ({ legal }) => pick(legal, random);
}

function watch(client, id) {
  const match = client.connect(id);
  onTestFinished(() => match.close());
  return match;
}

async function seatTwo(urls) {
  const players = await Promise.all(urls.map((url) => newPlayer(url)));
  const invitation = await players[0].createMatch({ ...TABLE, bots: 1 });
  for (const player of players) await player.join(invitation);
  return { ...invitation, players, matches: players.map((player) => watch(player, invitation.id)) };
}

describe('the client against a server', () => {
  const node = useNode();

  it("plays a match, with the server's own view at the end, and finds its record in the log", async () => {
    const { id, commitment, players, matches } = await seatTwo([node.url, node.url]);

    const [view] = await Promise.all(matches.map((match) => playToEnd(match, anyLegalMove())));

    const [player] = players;
    const events = await player.events(id);
    expect(view).toEqual(await player.view(id));
    expect(matches[0].getState()).toMatchObject({ events, verification: { sound: true, key: await player.key() } });
    expect(player.record(id)).toMatchObject({ commitment, seat: 1, head: { hash: events.at(-1).hash } });
    expect(player.record(id).moves.map((move) => move.id)).toEqual(events.flatMap(({ moveId }) => moveId ?? []));
    expect(await player.log(id)).toContain(player.record(id).entropy);

    const waiting = watch(players[1], id);
    await until(waiting, ({ view }) => view);
    const next = await player.rematch(id);
    expect((await until(waiting, ({ rematch }) => rematch)).rematch).toEqual({ match: next.id, seat: 1 });
  });

  it('raises no false alarm when two accounts at one table share a storage', async () => {
    const storage = memoryStorage();
    const players = [new Client({ url: node.url, storage }), new Client({ url: node.url, storage })];
    const [first] = await Promise.all(players.map((player) => player.signUp('Twin')));
    const { id } = await players[0].createMatch({ ...TABLE, seats: 2 });
    for (const player of players) await player.join(id);

    await Promise.all(players.map((player) => playToEnd(watch(player, id))));

    expect(players[1].record(id)).toMatchObject({ player: first.id, seat: 0 });
    expect(await players[1].verify(id)).toMatchObject({ sound: true });
  });

  it('follows its seat through the lobby, and is dealt its own hand', async () => {
    const [host, guest] = await Promise.all([newPlayer(node.url), newPlayer(node.url)]);
    const { id } = await host.createMatch(TABLE);
    const match = watch(guest, id);
    await until(match, ({ view }) => view);

    await host.addBot(id, 'easy');
    await guest.join(id);
    await until(match, ({ seat }) => seat === 1);
    await host.unseat(id, 0);
    await host.join(id);
    await host.start(id);

    const { view } = await until(match, ({ view }) => view.status === 'playing');
    expect(view).toMatchObject({ seat: 0, hand: (await guest.view(id)).hand });
  });

  it('leaves, comes back, reacts, and hears why a move or a frame is refused', async () => {
    const { id, matches } = await seatTwo([node.url, node.url]);
    const [match, spectator] = [matches[0], watch(new Client({ url: node.url }), id)];
    const notices = [];
    spectator.onNotice((notice) => notices.push(notice));
    await Promise.all([match, spectator].map((each) => until(each, ({ view }) => view)));

    await expect(match.move({ type: 'draw' }, 999)).rejects.toMatchObject({ code: 'stale-prompt' });
    match.react('hello');
    await expect.poll(() => notices).toEqual([{ type: 'reaction', seat: 1, reaction: 'hello' }]);
    spectator.leave();
    await expect.poll(() => notices[1]).toMatchObject({ type: 'refused', code: 'not-seated' });
    match.leave();
    await until(spectator, ({ view }) => view.seats[1].away);
    match.back();
    await until(spectator, ({ view }) => !view.seats[1].away);
  });

  it('ends its stream when the lobby is cancelled, and throws for a match that does not exist', async () => {
    const host = await newPlayer(node.url);
    const { id } = await host.createMatch(TABLE);
    await host.join(id);
    const last = playToEnd(watch(host, id));

    await host.cancel(id);

    expect((await last).status).toBe('cancelled');
    await expect(playToEnd(watch(host, 'nothing'))).rejects.toMatchObject({ code: 'not-found' });
  });

  it('reads what the server says of itself', async () => {
    const client = new Client({ url: node.url });

    expect((await client.editions()).map(({ id }) => id)).toEqual(EDITION_IDS);
    expect(await client.site()).toEqual({ url: null });
    expect((await client.examples()).matches[0].status).toBe('finished');
  });
});

describeOnServers('the client across nodes', (servers) => {
  const survivor = useNode(servers);

  it('finishes a match whose node stops in the middle, with every move played once', async () => {
    const doomed = await startTestNode(survivor.env);
    let stopping = null;
    onTestFinished(() => stopping ?? doomed.stop());
    const urls = [doomed.url, survivor.url];
    const { id, players, matches } = await seatTwo([urls, urls]);
    const choose = anyLegalMove();
    const isUnderWay = ({ events }) => events.length > 12;
    const outage = until(matches[0], isUnderWay).then(() => {
      stopping = doomed.stop();
      return until(matches[0], ({ connection }) => connection === 'reconnecting');
    });

    // Play waits for the outage, which a quick match would otherwise outrun.
    await Promise.all(
      matches.map((match) =>
        playToEnd(match, async (view) => {
          if (isUnderWay(match.getState())) await outage;
          return choose(view);
        }),
      ),
    );

    for (const [index, player] of players.entries()) {
      const played = (await player.events(id)).flatMap(({ moveId }) => moveId ?? []);
      expect(player.record(id).moves.map((move) => move.id)).toEqual(played);
      expect(matches[index].getState().verification.sound).toBe(true);
    }
  });
});
