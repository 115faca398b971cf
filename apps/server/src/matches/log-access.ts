import { sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';
import type { MatchServices } from './services.ts';

/** Read as text, so that a damaged line is no error. Inside a name these quotes would be escaped. */
const JOINER = '"type":"joined".*"player":"([^"]+)"';

async function isSealedWithErasedName(db: Database, match: string): Promise<boolean> {
  const { rows } = await sql`
    select 1 from matches where id = ${match} and ended_at is not null and exists (
      select from players where erased_at is not null and id = any (array(
        select substring(body from ${JOINER}) from events where match_id = ${match} and body like '%"joined"%'
      ))
    )`.execute(db);
  return rows.length > 0;
}

/**
 * A sealed log cannot lose a name. So once its match has ended, one that names an erased account is given only to
 * those who may need it as proof: the match's players, and moderators. `findCaller` is asked only then.
 */
export async function mayReadLog(
  { db, names }: Pick<MatchServices, 'db' | 'names'>,
  match: string,
  findCaller: () => Promise<string | null>,
): Promise<boolean> {
  if (names.version === 0 || !(await isSealedWithErasedName(db, match))) return true;
  const caller = await findCaller();
  const { rows } = await sql`
    select 1 from match_players where match_id = ${match} and player_id = ${caller}
    union select 1 from moderators where player_id = ${caller}`.execute(db);
  return rows.length > 0;
}
