import { type Migration, Migrator, sql } from 'kysely';
import { messageOf, UserError } from '../commands/user-error.ts';
import { matches } from './migrations/001-matches.ts';
import { disputes } from './migrations/002-disputes.ts';
import { community } from './migrations/003-community.ts';
import type { Database } from './tables.ts';

const migrationOf = (statements: readonly string[]): Migration => ({
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

/** A released migration never changes: add the next one. */
const MIGRATIONS = {
  '001-matches': migrationOf(matches),
  '002-disputes': migrationOf(disputes),
  '003-community': migrationOf(community),
};

/** Runs in one transaction under a lock, so nodes that start together migrate once. */
export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (!error) return;
  if (/previously executed migration .* is missing/.test(messageOf(error))) {
    throw new UserError('The database was set up by a newer release. Upgrade Nine Lives.');
  }
  throw new UserError(`Cannot set up the tables (${messageOf(error)}). Use an empty database that this user owns.`);
}
