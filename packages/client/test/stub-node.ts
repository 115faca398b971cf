import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** An HTTP server that notes each request. `answer` gives `[status, body]`, or nothing to cut the connection. */
export async function stubNode(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const request = { method: incoming.method, url: incoming.url, body: body ? JSON.parse(body) : undefined };
    requests.push(request);
    const [status, content] = answer(request) ?? [];
    if (status) response.writeHead(status).end(typeof content === 'string' ? content : JSON.stringify(content));
    else response.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

export function memoryStorage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}
