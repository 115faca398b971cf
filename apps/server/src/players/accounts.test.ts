import { Client } from '@ninelives/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newPlayer, until, useTwoNodes } from '../../test/cluster.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openSocket, seatTable } from '../../test/wire.ts';

describeOnBoth('an account', (servers) => {
  const [one, other] = useTwoNodes(servers);

  it('takes a new name into its profile and next match, while a log keeps the old one', async () => {
    const player = await newPlayer(one.url, 'Before');
    const [earlier, later] = await Promise.all(
      [1, 2].map(() => player.createMatch({ edition: 'original', seats: 2, bots: 1 })),
    );
    await player.join(earlier);

    expect(await player.rename("  <b>گربه'; --  ")).toEqual({ id: player.player, name: "<b>گربه'; --" });
    await player.join(later);

    expect((await new Client({ url: other.url }).profile(player.player)).name).toBe("<b>گربه'; --");
    expect((await player.view(later.id)).seats[1].name).toBe("<b>گربه'; --");
    expect((await player.view(earlier.id)).seats[1].name).toBe('Before');
  });

  it.each(['', ' ', 'x'.repeat(33), 'a\u0000b'])('keeps its name when %j is refused', async (name) => {
    const player = await newPlayer(one.url, 'Kept');

    await expect(player.rename(name)).rejects.toMatchObject({ code: 'bad-request' });

    expect((await player.me()).name).toBe('Kept');
  });

  it('with a replaced token loses its old sockets on every node, and its own client plays on', async () => {
    const { id, accounts, sockets } = await seatTable([other.url, one.url]);
    const [{ token }] = accounts;
    const client = new Client({ url: one.url, token });
    const match = client.connect(id);
    onTestFinished(() => match.close());
    await until(match, ({ connection }) => connection === 'open');

    const account = await client.replaceToken();

    expect(await sockets[0].until(({ closed }) => closed)).toEqual({ code: 4401, reason: 'bad-token' });
    expect((await call(other.url, 'GET', '/api/me', { token })).body.code).toBe('bad-token');
    expect(account).toMatchObject({ id: accounts[0].id, token: client.token });
    expect(await until(match, ({ connection }) => connection !== 'reconnecting')).toMatchObject({
      connection: 'open',
      seat: 0,
    });
    expect(sockets[1].closed).toBeNull();
  });

  it('loses those sockets also when the bus loses the news', async () => {
    const { id, accounts } = await seatTable(one.url);
    const socket = await openSocket(other.url, id, { token: accounts[0].token });
    const silence = vi.spyOn(one.services.bus, 'publish').mockReturnValue();
    onTestFinished(() => silence.mockRestore());

    await call(one.url, 'POST', '/api/me/token', accounts[0]);

    expect((await socket.until(({ closed }) => closed)).reason).toBe('bad-token');
  });

  it('gets one new token from two requests at once that have no key', async () => {
    const { token } = await newPlayer(one.url);

    const answers = await Promise.all([one, other].map(({ url }) => call(url, 'POST', '/api/me/token', { token })));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  });

  it('gets the same new token whenever the request is repeated with its key, and with no other key', async () => {
    const { token } = await newPlayer(one.url);
    const ask = ({ url }, key = 'k'.repeat(32)) => call(url, 'POST', '/api/me/token', { token, body: { key } });

    const [first, second] = await Promise.all([ask(one), ask(other)]);
    const client = new Client({ url: one.url, token: first.body.token });
    await client.accounts.makeCode();

    expect([second.body, (await ask(other)).body]).toEqual([first.body, first.body]);
    expect(await client.accounts.recovery()).not.toBeNull();
    expect([(await ask(one, 'x'.repeat(32))).status, (await ask(one, 'short')).status]).toEqual([401, 400]);
    await client.replaceToken();
    expect((await ask(one)).status).toBe(401);
  });

  it('is not lost with the answer that holds its new token', async () => {
    const player = await newPlayer(one.url, 'Kept');
    const send = fetch;
    const losing = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
      await send(...request);
      throw new TypeError('fetch failed');
    });
    onTestFinished(() => losing.mockRestore());

    await expect(player.replaceToken()).rejects.toMatchObject({ code: 'network' });
    losing.mockRestore();
    await expect(player.me()).rejects.toMatchObject({ code: 'bad-token' });
    await player.replaceToken();

    expect((await player.me()).name).toBe('Kept');
  });
});
