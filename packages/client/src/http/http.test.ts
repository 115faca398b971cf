import { expect, it } from 'vitest';
import { stubNode } from '../../test/stub-node.ts';
import { Client } from '../index.ts';

const TABLE = { edition: 'original', seats: 2 };
const cut = () => undefined;

it.each([
  ['cuts the line', cut],
  ['has no database', () => [503, { code: 'unavailable', message: 'Down.' }]],
  ['is gone from behind its proxy', () => [502, '<h1>Bad Gateway</h1>']],
])('a read moves on from a node that %s, and stays with the next', async (_, answer) => {
  const [bad, good] = [await stubNode(answer), await stubNode(() => [200, { key: 'k' }])];
  const client = new Client({ url: [bad.url, good.url] });

  expect([await client.key(), await client.key()]).toEqual(['k', 'k']);
  expect(bad.requests).toHaveLength(1);
});

it('a call that may have taken effect is not made twice', async () => {
  const [bad, good] = [await stubNode(cut), await stubNode(() => [201, {}])];

  await expect(new Client({ url: [bad.url, good.url] }).createMatch(TABLE)).rejects.toMatchObject({ code: 'network' });

  expect(good.requests).toEqual([]);
});

it('any call moves on from a node that refuses the connection', async () => {
  const [dead, good] = [await stubNode(cut), await stubNode(() => [201, { id: 'm' }])];
  await dead.stop();

  expect(await new Client({ url: [dead.url, good.url] }).createMatch(TABLE)).toEqual({ id: 'm' });
});

it('a read gives up after three rounds of the nodes', async () => {
  const node = await stubNode(cut);

  await expect(new Client({ url: node.url }).me()).rejects.toMatchObject({ code: 'network', status: null });

  expect(node.requests).toHaveLength(3);
});

it("the server's error keeps its code, message and status, and is not retried", async () => {
  const error = { code: 'not-host', message: 'Only the host may.' };
  const node = await stubNode(() => [403, error]);

  await expect(new Client({ url: node.url }).me()).rejects.toMatchObject({ ...error, status: 403 });

  expect(node.requests).toHaveLength(1);
});

it.each([200, 404])("another program's page with status %i is a bad response", async (status) => {
  const { url } = await stubNode(() => [status, '<html>']);

  await expect(new Client({ url }).me()).rejects.toMatchObject({ code: 'bad-response' });
});

it('ids and filters stay text in the address', async () => {
  const node = await stubNode(() => [200, {}]);
  const client = new Client({ url: `${node.url}/` });

  await client.view('../me?x');
  await client.matches({ player: 'a&b', status: undefined });

  expect(node.requests.map(({ url }) => url)).toEqual(['/api/matches/..%2Fme%3Fx', '/api/matches?player=a%26b']);
});

it.each(['localhost:3000', 'ws://localhost', '', []])('%j is refused as an address', (url) => {
  expect(() => new Client({ url })).toThrow(/address/);
});
