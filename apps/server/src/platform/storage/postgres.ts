import { Kysely, PostgresAdapter, PostgresDialect, PostgresQueryCompiler, type QueryCompiler, sql } from 'kysely';
import { LOCK_NOT_GRANTED } from './errors.ts';
import { cannotConnect } from './postgres-advice.ts';
import { createPool } from './postgres-pool.ts';
import type { Database, OpenDatabase, Purpose, Tables } from './tables.ts';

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

/** A statement's text holds no values, so no player's words can make a read look like a write. */
const WRITES = /\b(insert into|update|delete from|append_events)\b/;

class Dialect extends PostgresDialect {
  isHoldingWrites = false;

  override createAdapter(): PostgresAdapter {
    return new PoolerSafeAdapter();
  }

  override createQueryCompiler(): QueryCompiler {
    const compiler = new PostgresQueryCompiler();
    return {
      compileQuery: (node, id) => {
        const query = compiler.compileQuery(node, id);
        if (!this.isHoldingWrites || !WRITES.test(query.sql)) return query;
        throw Object.assign(new Error('Earlier commits are still waiting.'), { code: LOCK_NOT_GRANTED });
      },
    };
  }
}

export async function openPostgres(url: string, purpose: Purpose): Promise<OpenDatabase> {
  const dialect = new Dialect({ pool: createPool(url, purpose) });
  const db = new Kysely<Tables>({ dialect });
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    throw cannotConnect(url, error);
  }
  return {
    db,
    close: () => db.destroy(),
    holdWrites(isHolding) {
      dialect.isHoldingWrites = isHolding;
    },
  };
}
