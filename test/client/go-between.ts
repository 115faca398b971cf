import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { call } from '../../apps/server/test/wire.ts';

const unchanged = (value) => value;

/**
 * Stands between a client and the test's server, and returns its own address. It may change each `event` on a socket,
 * the JSON of each `request(body, path)`, and the body of each `answer(body, path)`.
 */
export async function goBetween(url, { event = unchanged, request = unchanged, answer = unchanged }) {
  const server = createServer(async (incoming, response) => {
    const sent = await text(incoming);
    const token = incoming.headers.authorization?.replace('Bearer ', '');
    const options = { token, body: sent ? request(JSON.parse(sent), incoming.url) : undefined };
    const { status, body } = await call(url, incoming.method, incoming.url, options);
    const changed = answer(body, incoming.url);
    response.writeHead(status).end(typeof changed === 'string' ? changed : JSON.stringify(changed));
  });

  new WebSocketServer({ server }).on('connection', (client, { url: path }) => {
    const upstream = new WebSocket(url.replace('http', 'ws') + path).on('error', () => client.terminate());
    const opened = new Promise((resolve) => upstream.on('open', resolve));
    client.on('message', (data) => opened.then(() => upstream.send(String(data))));
    client.on('close', () => upstream.terminate());
    upstream.on('close', (code, reason) => (code >= 4000 ? client.close(code, reason) : client.terminate()));
    upstream.on('message', (data) => {
      const frame = JSON.parse(data);
      client.send(JSON.stringify({ ...frame, events: frame.events?.map(event) }));
    });
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
