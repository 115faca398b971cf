import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** One address for several nodes on loopback. Connections go to them in turn, and past any that refuses. */
export async function startBalancer(urls) {
  const ports = urls.map((url) => Number(new URL(url).port));
  const sockets = new Set();
  let turn = 0;

  function pass(client, [port, ...others]) {
    if (port === undefined) return client.destroy();
    const node = connect({ port, host: '127.0.0.1', noDelay: true });
    node.once('error', () => (node.bytesRead + node.bytesWritten === 0 ? pass(client, others) : client.destroy()));
    node.once('connect', () => {
      client.pipe(node).pipe(client);
      node.on('error', () => {}).on('close', () => client.destroySoon());
      client.on('close', () => node.destroy());
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    sockets.add(client.on('error', () => {}).on('close', () => sockets.delete(client)));
    turn++;
    pass(client, [...ports.slice(turn % ports.length), ...ports]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
