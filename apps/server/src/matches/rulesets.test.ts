import { pick, READY_MADE, randomStream, redact, seedFromText, verifyLog } from '@ninelives/engine';
import { serverFrameSchema } from '@ninelives/events';
import { beforeAll, expect, it } from 'vitest';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, playOut, readLog, seatTable, signUp } from '../../test/wire.ts';

describeOnBoth('packs and house rules', (servers) => {
  const node = useNode(servers, { newSeed: () => seedFromText('party') });
  let host;
  beforeAll(async () => {
    host = await signUp(node.url, 'Host');
  });

  const post = (path, body, token = host.token) => call(node.url, 'POST', path, { token, body });
  const get = async (path) => (await call(node.url, 'GET', path)).body;
  const createdOf = async (id) => (await get(`/api/matches/${id}/events`)).events[0];

  it('ten sockets play Party with Imploding to a sound log by sending back entries of `legal`', async () => {
    const { id, sockets } = await seatTable(node.url, { edition: 'party', packs: ['imploding'], people: 10 });

    await Promise.all(
      sockets.map((socket) => {
        const random = randomStream(seedFromText('party'), `seat ${socket.seat}`);
        // A Nope would make the match depend on which socket is the first to answer.
        return playOut(socket, ({ legal, prompt }) => (prompt.kind === 'nope' ? legal[0] : pick(legal, random)));
      }),
    );

    const log = await readLog(node.url, id);
    expect(verifyLog(log, await get('/api/key'))).toMatchObject({ sound: true });
    expect(log.map(({ type }) => type)).toEqual(expect.arrayContaining(['altered', 'reversed', 'won']));
    expect(log.filter(({ by }) => by && by !== 'player')).toEqual([]);
    for (const socket of sockets) {
      expect(socket.events).toEqual(log.map((event) => redact(event, socket.seat)));
      expect(socket.frames.filter(({ type }) => type === 'refused')).toEqual([]);
      serverFrameSchema.parse(socket.frames.findLast(({ view }) => view));
    }
  }, 300_000);

  it.each([
    [{ edition: 'original', seats: 10 }, 'These rules seat at most 5, not 10.'],
    [{ edition: 'original-2025', packs: ['imploding'], seats: 7 }, 'These rules seat at most 6, not 7.'],
    [{ edition: 'zombie', packs: ['imploding'], seats: 3 }, 'goes with party or original-2025'],
    [{ edition: 'original', houseRules: { deck: {} }, seats: 10 }, '10 hands of 7 take 70 cards'],
    [{ edition: 'party', houseRules: { deck: { defuse: 1 } }, seats: 2 }, 'Take "defuse" out of the deck.'],
    [{ edition: 'party', houseRules: { handSize: 0 }, seats: 2 }, 'must be a whole number from 1 to 10'],
    [{ edition: 'party', houseRules: { handsize: 5 }, seats: 2 }, 'handsize'],
  ])('%j is a 400 that says why', async (request, message) => {
    const { status, body } = await post('/api/matches', request);

    expect([status, body]).toEqual([400, { code: 'bad-request', message: expect.stringContaining(message) }]);
  });

  it('a quick match seats as many as its edition does', async () => {
    expect((await post('/api/quick-match', { edition: 'party', seats: 10 })).status).toBe(200);
    expect((await post('/api/quick-match', { edition: 'zombie', seats: 6 })).status).toBe(400);
  });

  it('a match that needs nothing new stays in format 1', async () => {
    const request = { edition: 'original', seats: 2, packs: [], houseRules: { attacksStack: false, handSize: 7 } };

    const created = await createdOf((await post('/api/matches', request)).body.id);

    expect([created.format, created.ruleset]).toEqual([1, undefined]);
  });

  it('the list and the view show what the host chose, and ten bots have ten names', async () => {
    const rules = { ...READY_MADE['zombie-for-ten'], packs: ['imploding'] };
    const { id } = (await post('/api/matches', { ...rules, seats: 10, bots: 10, clock: { botMs: 600_000 } })).body;

    const [{ matches }, view] = await Promise.all([get('/api/matches?edition=zombie'), get(`/api/matches/${id}`)]);

    expect(matches).toMatchObject([{ id, ...rules }]);
    expect(view.ruleset).toMatchObject({ packs: rules.packs, houseRules: rules.houseRules });
    expect(new Set(view.seats.map(({ name }) => name)).size).toBe(10);
  });

  it('a rematch has the same rules', async () => {
    const rules = { edition: 'original-2025', packs: ['imploding'], houseRules: { handSize: 1, shortDeck: true } };
    const { id, sockets, accounts } = await seatTable(node.url, rules);
    await Promise.all(sockets.map((socket) => playOut(socket)));

    const next = (await post(`/api/matches/${id}/rematch`, undefined, accounts[0].token)).body;

    expect((await createdOf(next.id)).ruleset).toMatchObject({ packs: rules.packs, houseRules: rules.houseRules });
  });

  it('a lobby cannot start early at a size whose cards would not go round', async () => {
    const request = { edition: 'party', houseRules: { handSize: 10 }, seats: 8, bots: 7 };
    const { id } = (await post('/api/matches', request)).body;

    const { status, body } = await post(`/api/matches/${id}/start`, {});

    expect([status, body.code]).toEqual([409, 'cannot-deal']);
    expect(body.message).toContain('7 hands of 10 take 70 cards');
  });
});
