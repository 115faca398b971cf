import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { lastMigration } from '../migrations/migrate.ts';
import type { Database } from '../platform/storage/tables.ts';
import { BACKUP_VERSION, type Header, type Heading, type Progress, ROWS_AT_ONCE } from './format.ts';
import { KEPT_TABLES } from './tables.ts';

/** An older release's database lacks some tables, and is backed up as it is. */
async function countRows(db: Database): Promise<Heading[]> {
  const headings: Heading[] = [];
  for (const table of KEPT_TABLES) {
    if ((await sql`select 1 where to_regclass(${table}) is not null`.execute(db)).rows.length === 0) continue;
    const { rows } = await sql<{ count: number }>`select count(*) from ${sql.table(table)}`.execute(db);
    headings.push({ table, rows: rows[0]?.count ?? 0 });
  }
  return headings;
}

async function* rowsOf(db: Database, table: string): AsyncGenerator<string[]> {
  await sql`declare dump no scroll cursor for select row_to_json(t)::text as line from ${sql.table(table)} t`.execute(
    db,
  );
  for (;;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(ROWS_AT_ONCE)} from dump`.execute(db);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
  }
  await sql`close dump`.execute(db);
}

async function* textOf(snapshot: Database, headings: readonly Heading[], progress: Progress): AsyncGenerator<string> {
  const checksum = createHash('sha256');
  const counted = (lines: readonly string[]) => {
    const text = `${lines.join('\n')}\n`;
    checksum.update(text);
    return text;
  };

  const rows = headings.reduce((sum, heading) => sum + heading.rows, 0);
  const header: Header = { backup: 'ninelives', version: BACKUP_VERSION, schema: await lastMigration(snapshot), rows };
  yield counted([JSON.stringify(header)]);
  let done = 0;
  for (const heading of headings) {
    yield counted([JSON.stringify(heading)]);
    for await (const lines of rowsOf(snapshot, heading.table)) {
      yield counted(lines);
      done += lines.length;
      progress(done / rows);
    }
  }
  yield `${JSON.stringify({ sha256: checksum.digest('hex') })}\n`;
}

/** Gives `write` the text of a backup. It is of one snapshot, so nodes may go on playing meanwhile. */
export function dump(
  db: Database,
  write: (text: AsyncIterable<string>) => Promise<void>,
  progress: Progress,
): Promise<Heading[]> {
  return db.transaction().execute(async (snapshot) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(snapshot);
    const headings = await countRows(snapshot);
    await write(textOf(snapshot, headings, progress));
    return headings;
  });
}
