import { Client } from '@ninelives/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newPlayer, useTwoNodes } from '../../test/cluster.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openAnySocket } from '../../test/wire.ts';
import { MAX_EXTRA_TOKENS, WRONG_RECOVERIES_PER_ADDRESS } from '../platform/limits/limits.ts';

const WRONG = '0000-0000-0000-0000';
const env = { NINELIVES_ADMIN_TOKEN: 'admin', NINELIVES_RATE_LIMIT: 'on', NINELIVES_TRUST_PROXY: '127.0.0.1' };

describeOnBoth('a recovery code', (servers) => {
  const [one, other] = useTwoNodes(servers, { env });
  let addresses = 0;
  const newAddress = () => `192.0.2.${++addresses}`;
  const enter = (code, { node = other, from = newAddress() } = {}) =>
    call(node.url, 'POST', '/api/recovery', { body: { code }, headers: { 'x-forwarded-for': from } });
  const statusOf = async (token) => (await call(one.url, 'GET', '/api/me', { token })).status;

  async function playerWithCode() {
    const player = await newPlayer(one.url, 'Ada');
    return { player, code: (await player.accounts.makeCode()).code };
  }

  it('signs in any number of devices, signs out none, and is stored only as a hash', async () => {
    const { player, code } = await playerWithCode();
    const phone = new Client({ url: other.url });

    const [first, second] = [await phone.accounts.recover(code), (await enter(code)).body];

    expect(code).toMatch(/^(\w{4}-){3}\w{4}$/);
    expect(await phone.me()).toEqual({ id: player.player, name: 'Ada' });
    expect(await Promise.all([player, first, second].map(({ token }) => statusOf(token)))).toEqual([200, 200, 200]);
    expect(await player.accounts.recovery()).toEqual({ madeAt: expect.any(Number), byAdmin: false });
    const stored = JSON.stringify(await one.services.db.selectFrom('recovery_codes').selectAll().execute());
    expect(stored).not.toContain(code.replaceAll('-', ''));
  });

  it('gives way to a new one, from the player or from the admin', async () => {
    const { player, code } = await playerWithCode();

    const own = await player.accounts.makeCode();
    expect((await enter(code)).body.code).toBe('wrong-code');
    const issued = await new Client({ url: one.url }).accounts.issueCode('admin', player.player);

    expect((await enter(own.code)).body.code).toBe('wrong-code');
    expect((await enter(issued.code)).body.id).toBe(player.player);
    expect(await player.accounts.recovery()).toMatchObject({ byAdmin: true });
    await expect(player.accounts.issueCode('admin', 'nobody')).rejects.toMatchObject({ code: 'not-found' });
  });

  it('ends with the token, as do the devices that it signed in, unless the player asks to keep it', async () => {
    const { player, code } = await playerWithCode();
    const phone = (await enter(code)).body;
    const socket = await openAnySocket(other.url, '/api/me/ws', { token: phone.token });

    await player.replaceToken({ keepRecovery: true });
    expect((await socket.until(({ closed }) => closed)).reason).toBe('bad-token');
    expect(await statusOf(phone.token)).toBe(401);
    const found = new Client({ url: one.url, token: (await enter(code)).body.token });

    await found.replaceToken();
    expect([await statusOf(player.token), await statusOf(found.token)]).toEqual([401, 200]);
    expect((await enter(code)).body.code).toBe('wrong-code');
  });

  it('signs out the oldest of its devices beyond the limit', async () => {
    const { player, code } = await playerWithCode();
    let now = other.services.clock.now();
    const clock = vi.spyOn(other.services.clock, 'now').mockImplementation(() => ++now);
    onTestFinished(() => clock.mockRestore());
    const tokens = [];

    for (let device = 0; device <= MAX_EXTRA_TOKENS; device++) tokens.push((await enter(code)).body.token);

    expect(await Promise.all([player.token, tokens[0], tokens[1]].map(statusOf))).toEqual([200, 401, 200]);
  });

  it('may be guessed only so often by an address, on all nodes together and however many are sent at once', async () => {
    const { code } = await playerWithCode();
    const { max, timeWindow } = WRONG_RECOVERIES_PER_ADDRESS;
    const from = newAddress();
    expect((await enter(code, { from })).status).toBe(200);
    expect((await enter('too short', { from })).status).toBe(400);

    const guesses = Array.from({ length: 2 * max }, (_, index) =>
      enter(WRONG, { node: index % 2 ? one : other, from }),
    );
    const statuses = (await Promise.all(guesses)).map(({ status }) => status);

    expect(statuses.sort()).toEqual([...Array(max).fill(403), ...Array(max).fill(429)]);
    const refused = await enter(code, { from });
    expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
    expect((await enter(code)).status).toBe(200);
    const ending = one.services.db.updateTable('recovery_guesses');
    await ending.set((row) => ({ ends_at: row('ends_at', '-', 2 * timeWindow) })).execute();
    expect((await enter(code, { from })).status).toBe(200);
  });
});
