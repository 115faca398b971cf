import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { get as getSecurely } from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { Client } from '@ninelives/client';
import { expect, it } from 'vitest';
import { playToEnd } from '../../apps/server/test/cluster.ts';
import { useNode } from '../../apps/server/test/nodes.ts';
import { describeNeeding } from '../../apps/server/test/suites.ts';
import { call, PATIENT_CLOCK, playOut, seatTable } from '../../apps/server/test/wire.ts';
import { asDocumented, CLUB, HOW_TO_GET_NGINX, nginxPath, startNginx } from './nginx.ts';

/** The body as it travels, which `fetch` would unpack. */
async function onTheWire(url, encoding) {
  const [response] = await once(get(url, { headers: { 'accept-encoding': encoding } }), 'response');
  return { headers: response.headers, bytes: await buffer(response) };
}

describeNeeding(nginxPath, HOW_TO_GET_NGINX, 'deploy/nginx.conf', () => {
  const node = useNode();
  const statusOf = async (url) => (await call(url, 'GET', '')).status;

  it('carries a match, keeps the metrics to itself, and has nothing to log', async () => {
    const { url, healthUrl, log } = await startNginx(node.url);

    const { sockets } = await seatTable(url);
    await Promise.all(sockets.map((socket) => playOut(socket)));

    expect([await statusOf(`${url}/metrics`), await statusOf(healthUrl)]).toEqual([404, 200]);
    expect(await log()).not.toContain('from nodes');
  });

  it('passes on the script and a log at under half their size', async () => {
    const { url } = await startNginx(node.url);
    const [script] = /\/assets\/[\w-]+\.js/.exec((await call(url, 'GET', '/')).body);
    const { id, sockets } = await seatTable(url);
    await Promise.all(sockets.map((socket) => playOut(socket)));
    const cases = [
      [script, 'br', brotliDecompressSync],
      [script, 'gzip', gunzipSync],
      [`/api/matches/${id}/log`, 'gzip', gunzipSync],
    ];

    for (const [path, encoding, unpack] of cases) {
      const [plain, packed] = [await onTheWire(url + path, 'identity'), await onTheWire(url + path, encoding)];

      expect(packed.headers).toMatchObject({
        'content-encoding': encoding,
        vary: expect.stringMatching(/accept-encoding/i),
      });
      expect(unpack(packed.bytes).equals(plain.bytes)).toBe(true);
      expect(packed.bytes.length).toBeLessThan(plain.bytes.length / 2);
    }
  });

  it('starts with no node, finds them as they come, passes over a dead one, and logs no address or id', async () => {
    const addresses = [];
    const { url, healthUrl, log } = await startNginx(node.url, { addresses });
    const ask = async () => {
      const [response] = await once(get(`${url}/api/matches/unlisted-id`, { localAddress: '127.0.0.99' }), 'response');
      return response.resume().statusCode;
    };
    expect([await ask(), await statusOf(healthUrl)]).toEqual([502, 502]);

    addresses.push('127.0.0.2', '127.0.0.1');

    await expect.poll(ask).toBe(404);
    for (let requests = 0; requests < 40; requests++) expect(await ask()).toBe(404);
    expect(await log()).toMatch(/404, from nodes 127.0.0.2:\d+, 127.0.0.1:\d+: 502, 404/);
    expect(await log()).not.toMatch(/unlisted-id|127.0.0.99/);
  });

  it("with the manual's TLS step serves https, and still passes Compose's health check", async () => {
    const edit = (settings, folder) => {
      const request =
        'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem';
      const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
      execFileSync('openssl', `${request} ${subject}`.split(' '), { cwd: folder, stdio: 'ignore' });
      return asDocumented('ssl_certificate')(settings, folder);
    };
    const { url, healthUrl, folder } = await startNginx(node.url, { edit });
    const ca = readFileSync(join(folder, 'fullchain.pem'));

    const [response] = await once(getSecurely(`${url.replace('http', 'https')}/api/key`, { ca }), 'response');

    expect([response.resume().statusCode, await statusOf(healthUrl)]).toEqual([200, 200]);
  });

  it("with the manual's password step lets in a program that has the password in its address", async () => {
    const { url, healthUrl } = await startNginx(node.url, { edit: asDocumented('auth_basic') });
    const client = new Client({ url: Object.assign(new URL(url), CLUB).href });
    await client.signUp('Ada');

    const match = await client.createMatch({ edition: 'original', seats: 2, bots: 1, clock: PATIENT_CLOCK });
    await client.join(match);

    expect(await playToEnd(client.connect(match.id))).toMatchObject({ status: 'finished', seat: 1 });
    expect([await statusOf(`${url}/api/key`), await statusOf(healthUrl)]).toEqual([401, 200]);
  });
});
