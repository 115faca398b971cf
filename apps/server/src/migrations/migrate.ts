import { type Migration, Migrator, sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';
import { codeOf, messageOf, UserError } from '../platform/user-error.ts';
import { matches } from './001-matches.ts';
import { disputes } from './002-disputes.ts';
import { community } from './003-community.ts';
import { appending } from './004-appending.ts';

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
  '004-appending': migrationOf(appending),
};

const NEWER_DATABASE = 'The database was set up by a newer release. Upgrade Nine Lives.';
const UNDEFINED_TABLE = '42P01';

export const isKnownMigration = (name: string): boolean => Object.hasOwn(MIGRATIONS, name);

/** How far a database has been migrated. It must be one that this release or an older one set up. */
export async function lastMigration(db: Database): Promise<string> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name desc limit 1`
    .execute(db)
    .catch((error) => (codeOf(error) === UNDEFINED_TABLE ? { rows: [] } : Promise.reject(error)));
  const name = rows[0]?.name;
  if (name === undefined) throw new UserError('Nine Lives has never used this database. Check which one is meant.');
  if (!isKnownMigration(name)) throw new UserError(NEWER_DATABASE);
  return name;
}

/** Runs in one transaction under a lock, so nodes that start together migrate once. */
export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (!error) return;
  if (/previously executed migration .* is missing/.test(messageOf(error))) throw new UserError(NEWER_DATABASE);
  throw new UserError(`Cannot set up the tables (${messageOf(error)}). Use an empty database that this user owns.`);
}
