import { portableSignatureCheck, receiptText } from '@ninelives/events';
import { expect, it } from 'vitest';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, playOut, seatTable, signUp } from '../../test/wire.ts';

describeOnBoth('lobbies', (servers) => {
  const node = useNode(servers);
  const as = (account, method, path, body) =>
    call(node.url, method, `/api/matches${path}`, { token: account?.token, body });
  const failure = ({ status, body }) => [status, body.code];

  it('joining twice gives the same seat, before and after the deal', async () => {
    const { id, accounts } = await seatTable(node.url, { people: 2, seats: 3 });

    expect((await as(accounts[1], 'POST', `/${id}/join`)).body).toEqual({ seat: 1 });
    await as(accounts[0], 'POST', `/${id}/bots`, { level: 'hard' });
    expect((await as(accounts[1], 'POST', `/${id}/join`, { entropy: 'other' })).body).toEqual({ seat: 1 });
    expect((await as(null, 'GET', `/${id}`)).body).toMatchObject({
      status: 'playing',
      seats: [{}, {}, { level: 'hard' }],
    });
  });

  it('of several who rush for the last seat one gets it, and the others may watch', async () => {
    const { id } = await seatTable(node.url, { people: 1, seats: 2 });
    const rivals = await Promise.all(['A', 'B', 'C'].map((name) => signUp(node.url, name)));

    const answers = await Promise.all(rivals.map((rival) => as(rival, 'POST', `/${id}/join`)));

    expect(answers.map(({ body }) => body.seat ?? body.code).sort()).toEqual([1, 'already-started', 'already-started']);
    const late = rivals[answers.findIndex(({ status }) => status === 409)];
    expect((await openSocket(node.url, id, { token: late.token })).view).toMatchObject({ seat: null, hand: null });
  });

  it('a socket whose seat changes before the deal is welcomed again, and is dealt its new seat', async () => {
    const { id, accounts, sockets } = await seatTable(node.url, { people: 3, seats: 5 });

    await as(accounts[0], 'DELETE', `/${id}/seats/1`);
    await as(accounts[0], 'POST', `/${id}/start`);

    await Promise.all(sockets.map((socket) => socket.until(({ view }) => view.status === 'playing')));
    const welcomes = sockets.map(({ frames }) =>
      frames.filter(({ type }) => type === 'welcome').map(({ seat }) => seat),
    );
    expect(welcomes).toEqual([[0], [1, null], [2, 1]]);
    expect(sockets.map(({ view }) => view.hand?.length)).toEqual([8, undefined, 8]);
    expect((await as(null, 'GET', `?player=${accounts[1].id}`)).body.matches).toEqual([]);
  });

  it('only the host arranges the table, but a guest may give up a seat', async () => {
    const { id, accounts } = await seatTable(node.url, { people: 2, seats: 4 });
    const [host, guest] = accounts;

    for (const [method, path] of [
      ['POST', '/bots'],
      ['POST', '/start'],
      ['DELETE', '/seats/0'],
      ['DELETE', ''],
    ]) {
      expect(failure(await as(guest, method, `/${id}${path}`))).toEqual([403, 'not-host']);
    }
    expect((await as(guest, 'DELETE', `/${id}/seats/1`)).status).toBe(204);
    expect(failure(await as(host, 'POST', `/${id}/start`))).toEqual([409, 'too-few-players']);
    await as(host, 'POST', `/${id}/start`, { fillWithBots: 'easy' });
    expect((await as(host, 'GET', `/${id}`)).body.seats.map(({ bot }) => bot)).toEqual([false, true, true, true]);
  });

  it('a guest whom the host removed cannot sit down again at once, unlike one who stood up', async () => {
    const { id, accounts } = await seatTable(node.url, { people: 3, seats: 5 });
    const [host, pest, restless] = accounts;

    await as(restless, 'DELETE', `/${id}/seats/2`);
    await as(host, 'DELETE', `/${id}/seats/1`);
    await as(host, 'DELETE', `/${id}/seats/0`);

    expect(failure(await as(pest, 'POST', `/${id}/join`))).toEqual([403, 'removed']);
    expect((await as(restless, 'POST', `/${id}/join`)).body).toEqual({ seat: 0 });
    expect((await as(host, 'POST', `/${id}/join`)).body).toEqual({ seat: 1 });
  });

  it("a stranger cannot take a player's seat in a rematch", async () => {
    const { id, accounts, sockets } = await seatTable(node.url);
    await Promise.all(sockets.map((socket) => playOut(socket)));
    const stranger = await signUp(node.url, 'Stranger');
    const next = (await as(accounts[0], 'POST', `/${id}/rematch`)).body;
    await as(accounts[0], 'POST', `/${next.id}/join`);

    expect(failure(await as(stranger, 'POST', `/${next.id}/join`))).toEqual([409, 'seats-reserved']);
    expect((await as(accounts[1], 'POST', `/${next.id}/join`)).body).toEqual({ seat: 1 });
  });

  it('a rematch is one new table for everyone, with the same bots', async () => {
    const { id, accounts, sockets } = await seatTable(node.url, { people: 2, bots: 1, edition: 'zombie' });
    expect(failure(await as(accounts[0], 'POST', `/${id}/rematch`))).toEqual([409, 'match-not-ended']);
    await Promise.all(sockets.map((socket) => playOut(socket)));

    const [first, second] = await Promise.all(accounts.map((account) => as(account, 'POST', `/${id}/rematch`)));

    expect(first.body).toEqual(second.body);
    expect(await sockets[0].until(({ frames }) => frames.find(({ type }) => type === 'rematch'))).toMatchObject({
      match: first.body.id,
    });
    expect((await as(null, 'GET', `/${first.body.id}`)).body).toMatchObject({
      edition: 'zombie',
      capacity: 3,
      seats: [{ bot: true }],
    });
  });

  it('a rematch that was cancelled can be offered again', async () => {
    const { id, accounts, sockets } = await seatTable(node.url);
    await Promise.all(sockets.map((socket) => playOut(socket)));
    const first = (await as(accounts[0], 'POST', `/${id}/rematch`)).body;
    await as(accounts[0], 'DELETE', `/${first.id}`);

    const second = (await as(accounts[1], 'POST', `/${id}/rematch`)).body;

    expect((await as(accounts[1], 'POST', `/${second.id}/join`)).body).toEqual({ seat: 0 });
    expect((await as(accounts[0], 'POST', `/${id}/rematch`)).body).toEqual(second);
  });

  it('the log is closed to everyone until the end, and a receipt signs the head meanwhile', async () => {
    const { id, accounts, sockets } = await seatTable(node.url);
    const { seq, hash } = sockets[0].events.at(-1);

    expect(failure(await as(accounts[0], 'GET', `/${id}/log`))).toEqual([409, 'match-not-ended']);
    const receipt = (await as(null, 'GET', `/${id}/receipt`)).body;
    expect(receipt).toMatchObject({ match: id, seq, hash, key: node.services.signer.key });
    expect(portableSignatureCheck(receipt.key, receipt.signature, receiptText(id, receipt))).toBe(true);
  });

  it('a list comes in pages, newest first, and holds an unlisted match for its own players alone', async () => {
    const player = await signUp(node.url, 'Regular');
    const ids = [];
    for (const visibility of ['public', 'unlisted', 'public']) {
      const { id } = (await as(player, 'POST', '', { edition: 'original-2025', seats: 2, visibility })).body;
      await as(player, 'POST', `/${id}/join`);
      ids.unshift(id);
    }
    const idsOf = ({ body }) => body.matches.map(({ id }) => id);

    for (const filter of [`player=${player.id}&status=`, 'edition=original-2025&status=lobby']) {
      const first = await as(player, 'GET', `?${filter}&limit=2`);
      const second = await as(player, 'GET', `?${filter}&limit=2&cursor=${first.body.next}`);
      expect([idsOf(first), idsOf(second), second.body.next]).toEqual([ids.slice(0, 2), ids.slice(2), null]);
      expect(idsOf(await as(null, 'GET', `?${filter}`))).toEqual([ids[0], ids[2]]);
    }
  });

  it.each([
    ['POST', '/api/players', { name: ' ' }, 400, /^name: must not be empty/],
    ['POST', '/api/players', { name: 'a\u0000b' }, 400, /^name: .*control/],
    ['POST', '/api/players', '{"name":', 400, /JSON/],
    ['POST', '/api/players', undefined, 400, /^body: /],
    ['POST', '/api/matches', { edition: 'deluxe', seats: 2 }, 400, /^edition: .*zombie/],
    ['POST', '/api/matches', { edition: 'zombie', seats: 11 }, 400, /^seats: /],
    ['POST', '/api/matches', { edition: 'zombie', seats: 2, bots: 3 }, 400, /^bots: /],
    ['POST', '/api/matches', { edition: 'zombie', seats: 2, clock: { turnMs: 999 } }, 400, /^clock.turnMs: /],
    ['POST', '/api/matches', { edition: 'zombie', seats: 2 }, 401, /token/],
    ['GET', '/api/matches?cursor=x', undefined, 400, /^cursor: /],
    ['GET', '/api/matches/x/events?after=-1', undefined, 400, /^after: /],
    ['GET', '/api/matches/nothing', undefined, 404, /no such match/],
    ['GET', '/api/matches/%00/log', undefined, 404, /nothing/],
    ['GET', '/api/nothing', undefined, 404, /nothing/],
  ])('%s %s with %j is a %i that names the cause', async (method, path, body, status, message) => {
    const answer = await call(node.url, method, path, { body });

    expect([answer.status, answer.body]).toEqual([
      status,
      { code: expect.any(String), message: expect.stringMatching(message) },
    ]);
  });
});
