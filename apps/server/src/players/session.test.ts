import { describe, expect, it } from 'vitest';
import { useTwoNodes } from '../../test/cluster.ts';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, openAnySocket, openSocket, seatTable, signUp } from '../../test/wire.ts';

const OWN_PAGE = { 'ninelives-session': '1', 'sec-fetch-site': 'same-origin' };

const session = ({ url }, method, { token, ...headers } = {}) =>
  call(url, method, '/api/session', { token, headers: { ...OWN_PAGE, ...headers } });

async function keep(node, token, headers) {
  const [cookie, ...attributes] = (await session(node, 'PUT', { token, ...headers })).headers
    .get('set-cookie')
    .split('; ');
  return { cookie, attributes };
}

describeOnBoth('the cookie', (servers) => {
  const env = { NINELIVES_CORS_ORIGINS: '*', NINELIVES_TRUST_PROXY: '127.0.0.1' };
  const [one, other] = useTwoNodes(servers, { env });

  it('is out of the reach of scripts and other sites, and gives the account back on any node', async () => {
    const ada = await signUp(one.url, 'Ada');

    const { cookie, attributes } = await keep(one, ada.token);

    expect(attributes.sort()).toEqual(['HttpOnly', 'Max-Age=34560000', 'Path=/api/session', 'SameSite=Strict']);
    const answer = await session(other, 'GET', { cookie });
    expect(answer.body).toEqual({ account: ada });
    expect(answer.headers.get('cache-control')).toBe('no-store');
  });

  it('is tied to the host and to https behind a proxy that has https', async () => {
    const { token } = await signUp(one.url, 'Ada');

    const { cookie, attributes } = await keep(one, token, { 'x-forwarded-proto': 'https' });

    expect(cookie).toMatch(/^__Host-/);
    expect(attributes).toEqual(expect.arrayContaining(['Secure', 'Path=/']));
    const planted = { cookie: cookie.replace('__Host-', ''), 'x-forwarded-proto': 'https' };
    expect((await session(one, 'GET', planted)).body).toEqual({ account: null });
  });

  it("works beside a proxy's password", async () => {
    const ada = await signUp(one.url, 'Ada');
    const authorization = `Basic ${btoa('club:password')}`;

    const { cookie } = await keep(one, undefined, { authorization, 'ninelives-token': ada.token });

    expect((await session(other, 'GET', { authorization, cookie })).body).toEqual({ account: ada });
  });

  it('gives nothing when it is missing, garbled or holds a replaced token', async () => {
    const { token } = await signUp(one.url, 'Ada');
    const { cookie } = await keep(one, token);
    await call(one.url, 'POST', '/api/me/token', { token });

    for (const sent of ['', '=;;%', cookie.replace(/=.*/, '=%00%zz'), cookie]) {
      expect((await session(other, 'GET', { cookie: sent })).body).toEqual({ account: null });
    }
  });

  it.each(['GET', 'PUT', 'DELETE'])(
    'is refused to a %s from another site, also one that CORS allows',
    async (method) => {
      const { token } = await signUp(one.url, 'Ada');
      const { cookie } = await keep(one, token);
      const asking = { origin: 'https://elsewhere.example', 'access-control-request-method': method };

      const answers = [
        await call(one.url, method, '/api/session', { token, headers: { cookie } }),
        await session(one, method, { token, cookie, 'sec-fetch-site': 'cross-site' }),
        await session(one, method, { token, cookie, 'sec-fetch-site': 'same-site' }),
      ];
      const { headers } = await call(one.url, 'OPTIONS', '/api/session', { headers: asking });

      for (const answer of answers)
        expect([answer.body.code, answer.headers.get('set-cookie')]).toEqual(['cross-site', null]);
      expect(headers.get('access-control-allow-headers')).not.toContain('ninelives-session');
      expect(headers.get('access-control-allow-credentials')).toBeNull();
    },
  );

  it('gives no seat on a socket, and no account on any other route', async () => {
    const { id, accounts } = await seatTable(one.url);
    const headers = { cookie: (await keep(one, accounts[0].token)).cookie };

    expect((await openSocket(other.url, id, {}, { headers })).seat).toBeNull();
    expect((await openAnySocket(other.url, '/api/me/ws', {}, { headers })).closed.reason).toBe('bad-token');
    expect((await call(other.url, 'GET', '/api/me', { headers: { ...OWN_PAGE, ...headers } })).status).toBe(401);
  });
});

describe('the cookie of a server whose public address has https', () => {
  const node = useNode(null, { env: { NINELIVES_PUBLIC_URL: 'https://cards.example.org' } });

  it('is secure, and is dropped under the same name', async () => {
    const { cookie, attributes } = await keep(node, (await signUp(node.url, 'Ada')).token);

    const dropping = (await session(node, 'DELETE')).headers.get('set-cookie').split('; ');

    expect(attributes).toContain('Secure');
    expect(dropping).toEqual(expect.arrayContaining([cookie.replace(/=.*/, '='), 'Max-Age=0', 'Secure', 'Path=/']));
  });
});
