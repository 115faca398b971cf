import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pg from 'pg';
import { READ_ONLY } from './errors.ts';
import { newId } from './ids.ts';
import type { Purpose } from './tables.ts';

const CONNECT_TIMEOUT_MS = 5000;
export const SILENCE_TIMEOUT_MS = 5000;

const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket;

/** `pg`'s own query timeout leaves the stuck connection in the pool. Cutting it fails its query and discards it. */
function cutSilentConnections(pool: pg.Pool): void {
  pool.on('connect', (client) => {
    const socket = socketOf(client);
    socket.on('timeout', async () => {
      // It may be this process that stood still, with the answer waiting to be read.
      const { bytesRead } = socket;
      await nextTurn();
      if (socket.bytesRead === bytesRead) socket.destroy(new Error('Query read timeout'));
    });
  });
  pool.on('acquire', (client) => socketOf(client).setTimeout(SILENCE_TIMEOUT_MS));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
}

/** After a failover, open connections may still lead to a standby. Only new ones follow the address to the primary. */
function leaveStandbys(pool: pg.Pool): void {
  const open = new Set<pg.PoolClient>();
  const busy = new WeakSet<pg.PoolClient>();
  const retired = new WeakSet<pg.PoolClient>();

  pool.on('connect', (client) => {
    open.add(client);
    client.connection.on('errorMessage', ({ code }: pg.DatabaseError) => {
      if (code !== READ_ONLY || retired.has(client)) return;
      for (const other of open) {
        retired.add(other);
        if (!busy.has(other)) socketOf(other).destroy();
      }
    });
  });
  pool.on('acquire', (client) => busy.add(client));
  pool.on('release', (_error, client) => {
    busy.delete(client);
    if (retired.has(client)) void (client as unknown as pg.Client).end();
  });
  pool.on('remove', (client) => open.delete(client));
}

export function createPool(connectionString: string, purpose: Purpose): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    // Nodes of release 0.1.0 know each other by this name, and may be running beside this one.
    application_name: purpose === 'node' ? `ninelives node ${newId()}` : 'ninelives',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  if (purpose === 'node') {
    cutSilentConnections(pool);
    leaveStandbys(pool);
  }
  // A lost connection also fails its query. With no listener, it would end the process as well.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}
