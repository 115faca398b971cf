import { createReadStream } from 'node:fs';
import { sql } from 'kysely';
import type { Header } from '../../backups/format.ts';
import { load } from '../../backups/load.ts';
import { BackupReader, BadBackup, linesOf } from '../../backups/reader.ts';
import { whileMarked } from '../../backups/unfinished-restore.ts';
import { updateRatings } from '../../community/ratings/projection.ts';
import { codeOf, UserError } from '../../platform/errors.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { type DataFlag, withDatabase } from '../database.ts';
import { causeInWords, inputName } from '../log-input.ts';
import { progressLine } from '../progress.ts';
import { rebuildWithProgress } from '../rebuild/run.ts';
import { contentsInWords } from '../words.ts';

async function* readLines(file: string): AsyncGenerator<string> {
  try {
    yield* linesOf(file === '-' ? process.stdin : createReadStream(file));
  } catch (error) {
    const isGzip = String(codeOf(error)).startsWith('Z_');
    throw new BadBackup(isGzip ? 'the gzip file is damaged or cut short' : causeInWords(error));
  }
}

/** Says in words what was restored. */
const fill = (db: Database, reader: BackupReader, header: Header): Promise<string> =>
  db.transaction().execute(async (transaction) => {
    const progress = progressLine('Restoring');
    const headings = await load(transaction, reader, header, progress.show).finally(progress.clear);
    // The planner still takes the table for empty.
    await sql`analyze events`.execute(transaction);
    await rebuildWithProgress(transaction);
    return contentsInWords(headings);
  });

async function restoreFrom(reader: BackupReader, flags: DataFlag): Promise<void> {
  // First, so that a wrong file makes no database.
  const header = await reader.header();
  await withDatabase(flags, 'create', async (db) => {
    const contents = await whileMarked(db, () => fill(db, reader, header));
    console.log(`Restored (${contents}).`);
    // If this is interrupted, a node finishes it.
    await updateRatings(db);
  });
}

export async function run(file: string, flags: DataFlag): Promise<void> {
  const lines = readLines(file);
  try {
    await restoreFrom(new BackupReader(lines), flags);
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    throw new UserError(`${inputName(file)}: ${error.message}. Nothing was restored.`);
  } finally {
    await lines.return(undefined);
  }
}
