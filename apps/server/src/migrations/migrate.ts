import { type Migration, Migrator, sql } from 'kysely';
import { messageOf, UserError } from '../platform/errors.ts';
import { encodingProblem } from '../platform/storage/encoding.ts';
import type { Database } from '../platform/storage/tables.ts';
import { matches } from './001-matches.ts';
import { disputes } from './002-disputes.ts';
import { community } from './003-community.ts';
import { appending } from './004-appending.ts';
import { nodes } from './005-nodes.ts';
import { notes } from './006-notes.ts';
import { rulesets } from './007-rulesets.ts';
import { rooms } from './008-rooms.ts';
import { moderation } from './009-moderation.ts';
import { accounts } from './010-accounts.ts';
import { desk } from './011-desk.ts';
import { tournaments } from './012-tournaments.ts';

const migrationOf = (schema: string, statements: readonly string[]): Migration => ({
  async up(db) {
    await sql`set local search_path = ${sql.id(schema)}`.execute(db);
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

/** A released migration never changes: add the next one. */
const MIGRATIONS = {
  '001-matches': matches,
  '002-disputes': disputes,
  '003-community': community,
  '004-appending': appending,
  '005-nodes': nodes,
  '006-notes': notes,
  '007-rulesets': rulesets,
  '008-rooms': rooms,
  '009-moderation': moderation,
  '010-accounts': accounts,
  '011-desk': desk,
  '012-tournaments': tournaments,
};

const NEWER_DATABASE = 'The database was set up by a newer release. Upgrade Nine Lives.';

export const isKnownMigration = (name: string): boolean => Object.hasOwn(MIGRATIONS, name);

/** The first schema on the search path that has our tables. Others there may hold another program's, of like names. */
async function findHomeSchema(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ schema: string }>`
    select schema from unnest(current_schemas(false)) with ordinality as path (schema, place)
    where to_regclass(format('%I.kysely_migration', schema)) is not null
      and to_regclass(format('%I.match_players', schema)) is not null
    order by place`.execute(db);
  return rows[0]?.schema;
}

async function firstSchema(db: Database): Promise<string> {
  const { rows } = await sql<{ schema: string | null }>`select current_schema() as schema`.execute(db);
  if (!rows[0]?.schema) throw new UserError("No schema on the database's search_path exists. Create one of them.");
  return rows[0].schema;
}

/** How far a database has been migrated. It must be one that this release or an older one set up. */
export async function lastMigration(db: Database): Promise<string> {
  const home = await findHomeSchema(db);
  const newest = (schema: string) =>
    sql<{ name: string }>`select name from ${sql.id(schema, 'kysely_migration')} order by name desc limit 1`;
  const name = home && (await newest(home).execute(db)).rows[0]?.name;
  if (!name) throw new UserError('Nine Lives has never used this database. Check which one is meant.');
  if (!isKnownMigration(name)) throw new UserError(NEWER_DATABASE);
  return name;
}

/** Runs in one transaction under a lock, so nodes that start together migrate once. */
export async function migrate(db: Database): Promise<void> {
  const home = await findHomeSchema(db);
  // A database that is in use already must still open. Its nodes warn of this instead.
  const problem = home ? null : await encodingProblem(db);
  if (problem) throw new UserError(problem);

  const schema = home ?? (await firstSchema(db));
  const entries = Object.entries(MIGRATIONS).map(([name, statements]) => [name, migrationOf(schema, statements)]);
  const provider = { getMigrations: async () => Object.fromEntries(entries) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema: schema }).migrateToLatest();
  if (!error) return;
  if (/previously executed migration .* is missing/.test(messageOf(error))) throw new UserError(NEWER_DATABASE);
  throw new UserError(`Cannot set up the tables (${messageOf(error)}). Use an empty database that this user owns.`);
}
