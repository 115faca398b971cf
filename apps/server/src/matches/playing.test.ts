import { fold, pick, randomStream, redact, seedFromText, verifyLog, viewOf } from '@ninelives/engine';
import { EDITION_IDS, serverFrameSchema } from '@ninelives/events';
import { expect, it } from 'vitest';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, playOut, readLog, seatTable } from '../../test/wire.ts';

describeOnBoth('a whole match over sockets', (servers) => {
  const node = useNode(servers);

  it.each(EDITION_IDS)(
    'two clients and two bots play %s to a sealed log, each shown their own share',
    async (edition) => {
      const { id, commitment, sockets, accounts } = await seatTable(node.url, { edition, people: 2, bots: 2 });
      const spectator = await openSocket(node.url, id);
      const random = randomStream(seedFromText(edition), 'choices');

      await Promise.all([...sockets, spectator].map((socket) => playOut(socket, ({ legal }) => pick(legal, random))));

      const log = await readLog(node.url, id);
      const { key } = (await call(node.url, 'GET', '/api/key')).body;
      expect(verifyLog(log, { key })).toMatchObject({ sound: true });
      expect(log[0].commitment).toBe(commitment);
      for (const [index, socket] of [...sockets, spectator].entries()) {
        const token = accounts[index]?.token;
        const seen = log.map((event) => redact(event, socket.seat));
        expect(socket.events).toEqual(seen);
        expect(socket.view).toEqual(viewOf(fold(seen), socket.seat));
        expect((await call(node.url, 'GET', `/api/matches/${id}`, { token })).body).toEqual(socket.view);
        expect((await call(node.url, 'GET', `/api/matches/${id}/events?after=3`, { token })).body.events).toEqual(
          seen.slice(3),
        );
        for (const frame of socket.frames) serverFrameSchema.parse(frame);
      }
      const listed = (await call(node.url, 'GET', `/api/matches?player=${accounts[1].id}`)).body.matches;
      expect(listed).toMatchObject([{ id, edition, status: 'finished', winner: spectator.view.winner }]);
    },
  );

  it('a table of bots alone plays itself out', async () => {
    const { id } = await seatTable(node.url, { people: 1, bots: 3, seats: 3 });
    const spectator = await openSocket(node.url, id);

    await playOut(spectator);

    expect(verifyLog(await readLog(node.url, id))).toMatchObject({ sound: true });
  });

  it('the examples are sound bot matches, made once, that stay out of the list', async () => {
    const [first, second] = await Promise.all([1, 2].map(() => call(node.url, 'GET', '/api/examples')));

    expect(first.body).toEqual(second.body);
    expect(first.body.matches).toHaveLength(3);
    for (const { id, seats } of first.body.matches) {
      expect(seats.every(({ bot }) => bot)).toBe(true);
      expect(verifyLog(await readLog(node.url, id))).toMatchObject({ sound: true });
    }
    expect(JSON.stringify((await call(node.url, 'GET', '/api/matches')).body)).not.toContain('example');
  });
});
