import { sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';
import { type Heading, ROWS_AT_ONCE } from './format.ts';
import { KEPT_TABLES } from './tables.ts';

/** A table as it was at the moment of the backup. `lines` gives its rows as JSON, a piece at a time. */
export interface FrozenTable extends Heading {
  lines: AsyncIterable<string[]>;
}

/** Lets `use` read every kept table as of one moment, while play goes on. */
export type Snapshot = <Result>(db: Database, use: (tables: FrozenTable[]) => Promise<Result>) => Promise<Result>;

/** An older release's database lacks some tables, and is backed up as it is. */
export async function presentTables(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from unnest(${KEPT_TABLES}::text[]) as name where to_regclass(name) is not null`.execute(db);
  return rows.map(({ name }) => name);
}

export const linesIn = (table: string) =>
  sql<{ line: string }>`select row_to_json(t)::text as line from ${sql.table(table)} t`;

export async function countRows(db: Database, table: string, filter = sql`true`): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) from ${sql.table(table)} where ${filter}`.execute(db);
  return rows[0]?.count ?? 0;
}

export async function* fetchLines(db: Database, cursor: string, atOnce = ROWS_AT_ONCE): AsyncGenerator<string[]> {
  for (;;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(atOnce)} from ${sql.id(cursor)}`.execute(db);
    if (rows.length === 0) return;
    yield rows.map(({ line }) => line);
  }
}

export const postgresSnapshot: Snapshot = (db, use) =>
  db.transaction().execute(async (transaction) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(transaction);
    const tables: FrozenTable[] = [];
    for (const table of await presentTables(transaction)) {
      await sql`declare ${sql.id(table)} no scroll cursor for ${linesIn(table)}`.execute(transaction);
      tables.push({ table, rows: await countRows(transaction, table), lines: fetchLines(transaction, table) });
    }
    return use(tables);
  });
