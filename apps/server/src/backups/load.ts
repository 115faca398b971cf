import { sql } from 'kysely';
import { codeOf, UserError } from '../platform/errors.ts';
import { isAnyNodeRunning } from '../platform/storage/pulse.ts';
import type { Database } from '../platform/storage/tables.ts';
import type { Header, Heading, Progress } from './format.ts';
import type { BackupReader, Batch } from './reader.ts';
import { KEPT_TABLES } from './tables.ts';

/** SQLSTATEs for a bad value, a broken constraint, and a column that is unknown, unnamed or named twice. */
const BAD_ROWS = /^(22...|23...|42703|42601|42701)$/;

async function requireUnused(db: Database): Promise<void> {
  if (await isAnyNodeRunning(db))
    throw new UserError('A server is running on this database. Stop it before restoring.');

  await sql`lock table ${sql.join(KEPT_TABLES.map((table) => sql.table(table)))} in exclusive mode`.execute(db);
  const { rows } = await sql`select 1 where exists (select from players) or exists (select from events)`.execute(db);
  if (rows.length > 0) {
    throw new UserError('This database has players or matches already. Restore into an empty database or folder.');
  }
  // A server that was only started has made a key of its own, which has signed nothing.
  await db.deleteFrom('secrets').execute();
  await db.deleteFrom('switches').execute();
  await db.deleteFrom('invites').execute();
}

/** By name, so that a column which is newer than the backup gets its default. */
async function insert(db: Database, { table, rows }: Batch): Promise<void> {
  const columns = sql.join(Object.keys(rows[0] ?? {}).map((column) => sql.id(column)));
  await sql`
    insert into ${sql.table(table)} (${columns})
    select ${columns} from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)}::text::json)
  `.execute(db);
}

/** Fills an unused database from a backup. `transaction` must be rolled back if this rejects. */
export async function load(
  transaction: Database,
  reader: BackupReader,
  header: Header,
  progress: Progress,
): Promise<Heading[]> {
  await requireUnused(transaction);
  const counts = new Map<string, number>();
  let done = 0;
  for await (const batch of reader.batches()) {
    await insert(transaction, batch).catch((error) => {
      throw BAD_ROWS.test(String(codeOf(error))) ? reader.damage() : error;
    });
    counts.set(batch.table, (counts.get(batch.table) ?? 0) + batch.rows.length);
    done += batch.rows.length;
    progress(done / header.rows);
  }
  return [...counts].map(([table, rows]) => ({ table, rows }));
}
