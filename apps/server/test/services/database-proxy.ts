import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Only an append carries events, and only an event has a hash. */
const APPEND = '"hash":';
/** ReadyForQuery outside a transaction, which follows the commit. */
const COMMITTED = Buffer.from('Z\0\0\0\x05I');

/** Stands between nodes and Postgres on loopback, to do what a bad network does. */
export async function startDatabaseProxy(databaseUrl) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  let isStalled = false;
  let onCut = null;

  const server = createServer({ noDelay: true }, (node) => {
    const database = connect({ port: Number(target.port || 5432), host: target.hostname, noDelay: true });
    let cut = null;
    node.on('data', (chunk) => {
      if (onCut && chunk.includes(APPEND)) [cut, onCut] = [onCut, null];
      database.write(chunk);
    });
    database.on('data', (chunk) => {
      if (!cut) return node.write(chunk);
      return chunk.includes(COMMITTED) && node.destroy();
    });
    node.on('close', () => cut?.());
    for (const [socket, other] of [
      [node, database],
      [database, node],
    ]) {
      sockets.add(socket.on('error', () => {}));
      socket.on('close', () => sockets.delete(socket) && other.destroySoon());
      if (isStalled) socket.pause();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${server.address().port}` }).href,
    /** Nothing gets through and nothing is refused, until the returned function is called. */
    stall() {
      isStalled = true;
      for (const socket of sockets) socket.pause();
      return () => {
        isStalled = false;
        for (const socket of sockets) socket.resume();
      };
    },
    /** Lets the next append commit, and hangs up instead of passing on the answer. */
    cutAfterCommit: () =>
      new Promise((resolve) => {
        onCut = resolve;
      }),
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
