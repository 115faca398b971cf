import { createHash } from 'node:crypto';
import { lastMigration } from '../migrations/migrate.ts';
import type { Platform } from '../platform/platform.ts';
import { embeddedSnapshot } from './embedded-snapshot.ts';
import { BACKUP_VERSION, type Header, type Heading, type Progress } from './format.ts';
import { noteBackup } from './last-backup.ts';
import { type FrozenTable, postgresSnapshot } from './snapshot.ts';

/** Is given the text of a backup, and what it will hold. */
export type Writer = (text: AsyncIterable<string>, headings: readonly Heading[]) => Promise<void>;

async function* textOf(schema: string, tables: readonly FrozenTable[], progress: Progress): AsyncGenerator<string> {
  const checksum = createHash('sha256');
  const counted = (lines: readonly string[]) => {
    const text = `${lines.join('\n')}\n`;
    checksum.update(text);
    return text;
  };

  const total = tables.reduce((sum, { rows }) => sum + rows, 0);
  const header: Header = { backup: 'ninelives', version: BACKUP_VERSION, schema, rows: total };
  yield counted([JSON.stringify(header)]);
  let done = 0;
  for (const { table, rows, lines } of tables) {
    yield counted([JSON.stringify({ table, rows })]);
    for await (const piece of lines) {
      yield counted(piece);
      done += piece.length;
      progress(done / total);
    }
  }
  yield `${JSON.stringify({ sha256: checksum.digest('hex') })}\n`;
}

/** Makes a backup. It is of one moment, so play may go on meanwhile. */
export async function dump(
  { db, settings }: Pick<Platform, 'db' | 'settings'>,
  write: Writer,
  progress: Progress = () => {},
): Promise<Heading[]> {
  const schema = await lastMigration(db);
  const snapshot = settings.databaseUrl ? postgresSnapshot : embeddedSnapshot;
  const saved = await snapshot(db, async (tables) => {
    const headings = tables.map(({ table, rows }) => ({ table, rows }));
    await write(textOf(schema, tables, progress), headings);
    return headings;
  });
  await noteBackup(db);
  return saved;
}
