import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';

const MATCHES_AT_ONCE = 25;

/** A log and its head, read at one moment. In a damaged database either may be missing. */
export interface StoredMatch {
  id: string;
  /** How many events and annotations the head counts. */
  head: number | null;
  lines: string[];
  annotations: string[];
}

export async function readStored(db: Database, ids: readonly string[]): Promise<StoredMatch[]> {
  // An audit reads an older release's tables as they are, and those have no annotations.
  const isAnnotated = (await sql`select 1 where to_regclass('annotations') is not null`.execute(db)).rows.length > 0;
  const counted = isAnnotated ? sql`seq + annotations` : sql`seq`;
  const annotations = isAnnotated
    ? sql`(select string_agg(body, chr(10) order by number) from annotations where match_id = id)`
    : sql`null`;
  const { rows } = await sql<{ id: string; head: number | null; log: string | null; noted: string | null }>`
    select id, (select ${counted} from heads where match_id = id) as head,
      (select string_agg(body, chr(10) order by seq) from events where match_id = id) as log,
      ${annotations} as noted
    from unnest(${ids}::text[]) as id`.execute(db);
  // A match with neither has been pruned since its id was read.
  const present = rows.filter(({ head, log }) => head !== null || log !== null);
  return present.map(({ id, head, log, noted }) => ({
    id,
    head,
    lines: log?.split('\n') ?? [],
    annotations: noted?.split('\n') ?? [],
  }));
}

/** Every match, a few at a time. `progress` is told the share that is done. */
export async function* storedMatches(db: Database, progress: (done: number) => void): AsyncGenerator<StoredMatch[]> {
  const [counted] = (await sql<{ count: number }>`select count(*) from events where seq = 1`.execute(db)).rows;
  let done = 0;
  for (let after = ''; ; ) {
    const idsIn = (table: string) => sql`(
      select distinct match_id from ${sql.table(table)} where match_id > ${after} order by 1 limit ${MATCHES_AT_ONCE}
    )`;
    const { rows } = await sql<{ match_id: string }>`
      ${idsIn('events')} union ${idsIn('heads')} order by 1 limit ${MATCHES_AT_ONCE}`.execute(db);
    const ids = rows.map((row) => row.match_id);
    if (ids.length === 0) return;
    yield await readStored(db, ids);
    after = ids.at(-1) ?? after;
    done += ids.length;
    progress(Math.min(1, done / (counted?.count || 1)));
  }
}
