import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, PostgresAdapter, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { messageOf, UserError } from '../user-error.ts';
import { newId } from './ids.ts';
import { NODE_PREFIX } from './peers.ts';
import type { Database, OpenDatabase, Purpose, Tables } from './tables.ts';

const CONNECT_TIMEOUT_MS = 5000;
export const SILENCE_TIMEOUT_MS = 5000;

/** Any number that other programs are unlikely to lock. */
const MIGRATION_LOCK = 0x9_11fe5;

/** Kysely's own lock belongs to the session, which a pooler such as PgBouncer does not keep. */
class PoolerSafeAdapter extends PostgresAdapter {
  /** So that Kysely opens no transaction inside the one that holds the lock. */
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(db: Database): Promise<void> {
    await sql`begin`.execute(db);
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  }

  /** After a failed statement this rolls back. */
  override async releaseMigrationLock(db: Database): Promise<void> {
    await sql`commit`.execute(db);
  }
}

class Dialect extends PostgresDialect {
  override createAdapter(): PostgresAdapter {
    return new PoolerSafeAdapter();
  }
}

/** `pg`'s own query timeout leaves the stuck connection in the pool. Cutting it fails its query and discards it. */
function cutSilentConnections(pool: pg.Pool): void {
  const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket;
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

function createPool(connectionString: string, purpose: Purpose): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    application_name: purpose === 'node' ? NODE_PREFIX + newId() : 'ninelives',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  if (purpose === 'node') cutSilentConnections(pool);
  // A lost connection also fails its query. With no listener, it would end the process as well.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export async function openPostgres(url: string, purpose: Purpose): Promise<OpenDatabase> {
  const db = new Kysely<Tables>({ dialect: new Dialect({ pool: createPool(url, purpose) }) });
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    const { host, pathname } = new URL(url);
    throw new UserError(
      `Cannot reach the database at ${host}${pathname} (${messageOf(error)}). ` +
        'Start it or correct DATABASE_URL; with that unset, the embedded database is used.',
    );
  }
  return { db, close: () => db.destroy() };
}
