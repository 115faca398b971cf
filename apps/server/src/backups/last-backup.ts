import { sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';

declare module '../platform/storage/tables.ts' {
  interface Tables {
    last_backup: { is_only_row: true; made_at: number };
  }
}

/** Never rejects: a backup is just as good if it came from a standby, a full disk or an older release's tables. */
export async function noteBackup(db: Database): Promise<void> {
  await sql`
    insert into last_backup (made_at) values (extract(epoch from clock_timestamp()) * 1000)
    on conflict (is_only_row) do update set made_at = excluded.made_at`
    .execute(db)
    .catch(() => {});
}

export const lastBackupAt = async (db: Database): Promise<number | null> =>
  (await db.selectFrom('last_backup').select('made_at').executeTakeFirst())?.made_at ?? null;
