// A restore that is killed rolls back and leaves an empty database, which a server would take for a new one.
// So a restore first commits a mark, and a server does not start while that is there.
import { sql } from 'kysely';
import { UserError } from '../platform/errors.ts';
import { readSecret } from '../platform/storage/secrets.ts';
import type { Database } from '../platform/storage/tables.ts';

/** Among the secrets, which the restore's own transaction replaces. */
const MARK = 'unfinished-restore';

/** Marks only an unused database, so that a restore which is aimed at the wrong one cannot lock its server out. */
export async function whileMarked<Result>(db: Database, restore: () => Promise<Result>): Promise<Result> {
  const { numAffectedRows: isOurs } = await sql`
    insert into secrets (name, value)
    select ${MARK}, '' where not exists (select from players) and not exists (select from events)
    on conflict do nothing`.execute(db);
  try {
    return await restore();
  } catch (error) {
    if (isOurs) await db.deleteFrom('secrets').where('name', '=', MARK).execute();
    throw error;
  }
}

export async function requireNoUnfinishedRestore(db: Database): Promise<void> {
  if ((await readSecret(db, MARK)) === undefined) return;
  throw new UserError(
    'A restore into this database is still running, or was interrupted and kept nothing. ' +
      'Let it finish or run `ninelives restore` again. To start with no data, use a new folder or database.',
  );
}
