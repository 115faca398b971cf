import { describe, expect, it } from 'vitest';
import { useNode } from '../../../test/nodes.ts';
import { call } from '../../../test/wire.ts';
import { readSettings } from '../settings.ts';

const FRIEND = 'https://friend.example.org';

const headersOf = async (node, method, path, headers) =>
  Object.fromEntries((await call(node.url, method, path, { headers })).headers);
const preflight = (node, origin) =>
  headersOf(node, 'OPTIONS', '/api/me', { origin, 'access-control-request-method': 'PATCH' });

describe('by default', () => {
  const node = useNode();

  it.each(['/', '/matches/any', '/api/key', '/api/me', '/api/nothing', '/api/docs'])(
    '%s has a strict content policy that works over plain http',
    async (path) => {
      const headers = await headersOf(node, 'GET', path);

      expect(headers['content-security-policy'].split(';')).toEqual(
        expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
      );
      expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure|\*/);
      expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
      expect(headers).not.toHaveProperty('strict-transport-security');
    },
  );

  it('no cache may keep an answer of the API', async () => {
    expect(await headersOf(node, 'GET', '/api/matches')).toMatchObject({ 'cache-control': 'no-store' });
  });

  it('no other origin may read an answer', async () => {
    expect(await preflight(node, FRIEND)).not.toHaveProperty('access-control-allow-origin');
    expect(await headersOf(node, 'GET', '/api/key', { origin: FRIEND })).not.toHaveProperty(
      'access-control-allow-origin',
    );
  });
});

describe('with an https address and an allowed origin', () => {
  const env = { NINELIVES_PUBLIC_URL: 'https://cards.example.org', NINELIVES_CORS_ORIGINS: `${FRIEND}/` };
  const node = useNode(null, { env });

  it('browsers are told to stay on https', async () => {
    expect((await headersOf(node, 'GET', '/'))['strict-transport-security']).toMatch(/^max-age=\d+$/);
  });

  it('that origin alone may call with a token, and can read an error', async () => {
    expect(await preflight(node, FRIEND)).toMatchObject({
      'access-control-allow-origin': FRIEND,
      'access-control-allow-methods': expect.stringContaining('PATCH'),
      'access-control-allow-headers': expect.stringContaining('authorization'),
    });
    expect(await headersOf(node, 'GET', '/api/me', { origin: FRIEND })).toHaveProperty('access-control-allow-origin');
    expect(await preflight(node, `${FRIEND}.example.net`)).not.toHaveProperty('access-control-allow-origin');
  });
});

it.each([
  ['NINELIVES_TRUST_PROXY', 'true'],
  ['NINELIVES_TRUST_PROXY', '0.0.0.0/0'],
  ['NINELIVES_CORS_ORIGINS', 'friend.example.org'],
  ['NINELIVES_CORS_ORIGINS', `${FRIEND}/page`],
])('%s=%s stops the start, with the cure', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} is not valid. Set it to `));
});
