// The embedded database has one connection, so a transaction as long as a backup would stop all play.
// Instead one short transaction copies the small tables that change. The large ones are append-only, and are read
// afterwards, a few pages at a time, leaving out the rows that later transactions wrote.
import { type RawBuilder, sql } from 'kysely';
import { newId } from '../platform/storage/ids.ts';
import type { Database } from '../platform/storage/tables.ts';
import { countRows, type FrozenTable, fetchLines, linesIn, presentTables, type Snapshot } from './snapshot.ts';

// Each takes a few milliseconds.
const PAGES_AT_ONCE = 16;
const ROWS_AT_ONCE = 500;

/** A filter for each piece of an append-only table, or null if the table is not one. Its rows never move. */
async function piecesOf(db: Database, table: string): Promise<Iterable<RawBuilder<unknown>> | null> {
  const { rows } = await sql<{ pages: number; next: string }>`
    select pg_relation_size(tgrelid) / 8192 as pages, pg_snapshot_xmax(pg_current_snapshot())::xid::text as next
    from pg_trigger where tgrelid = ${table}::regclass and tgname = 'append_only'`.execute(db);
  const [found] = rows;
  if (!found) return null;
  return {
    *[Symbol.iterator]() {
      for (let page = 0; page < found.pages; page += PAGES_AT_ONCE) {
        const [from, to] = [`(${page},0)`, `(${page + PAGES_AT_ONCE},0)`];
        yield sql`ctid >= ${from}::tid and ctid < ${to}::tid and age(xmin) > age(${found.next}::xid)`;
      }
    },
  };
}

async function freezePieces(db: Database, table: string, pieces: Iterable<RawBuilder<unknown>>): Promise<FrozenTable> {
  async function* lines() {
    for (const piece of pieces) {
      const { rows } = await sql<{ line: string }>`${linesIn(table)} where ${piece}`.execute(db);
      if (rows.length > 0) yield rows.map(({ line }) => line);
    }
  }
  let rows = 0;
  for (const piece of pieces) rows += await countRows(db, table, piece);
  return { table, rows, lines: lines() };
}

export const embeddedSnapshot: Snapshot = async (db, use) => {
  const cursors: string[] = [];
  const freezers: (() => FrozenTable | Promise<FrozenTable>)[] = [];

  await db.transaction().execute(async (moment) => {
    for (const table of await presentTables(moment)) {
      const pieces = await piecesOf(moment, table);
      if (pieces) {
        freezers.push(() => freezePieces(db, table, pieces));
        continue;
      }
      const cursor = `backup_${newId()}`;
      await sql`declare ${sql.id(cursor)} no scroll cursor with hold for ${linesIn(table)}`.execute(moment);
      cursors.push(cursor);
      const rows = await countRows(moment, table);
      freezers.push(() => ({ table, rows, lines: fetchLines(db, cursor, ROWS_AT_ONCE) }));
    }
  });

  try {
    const tables: FrozenTable[] = [];
    for (const freeze of freezers) tables.push(await freeze());
    return await use(tables);
  } finally {
    for (const cursor of cursors) await sql`close ${sql.id(cursor)}`.execute(db);
  }
};
