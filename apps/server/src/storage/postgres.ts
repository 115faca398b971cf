import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { messageOf, UserError } from '../commands/user-error.ts';
import type { OpenDatabase } from './open.ts';
import type { Tables } from './tables.ts';

const CONNECT_TIMEOUT_MS = 5000;

function createPool(connectionString: string): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, keepAlive: true, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also fails its query. With no listener, it would end the process as well.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export async function openPostgres(url: string): Promise<OpenDatabase> {
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(url) }) });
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
