// A finished match has no result if it is void or was ended early. Its log says neither, and names a winner.
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';

/** Those of the finished matches that a moderator has made void, by a ruling or by an act. */
export async function findVoid(db: Database, ids: readonly string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const { rows } = await sql<{ match_id: string }>`
    select match_id from void_matches where match_id = any (${ids})`.execute(db);
  return new Set(rows.map((row) => row.match_id));
}

export const isVoid = async (db: Database, match: string): Promise<boolean> => (await findVoid(db, [match])).has(match);

async function findEndedEarly(db: Database, ids: readonly string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await db
    .selectFrom('annotations')
    .select('match_id')
    .where('match_id', 'in', ids)
    .where('type', '=', 'ended')
    .execute();
  return new Set(rows.map((row) => row.match_id));
}

/** Adds `void: true` and `endedEarly: true` where they hold. */
export async function markNoResult<Match extends { id: string; status: string }>(
  db: Database,
  matches: readonly Match[],
): Promise<(Match & { void?: true; endedEarly?: true })[]> {
  const finished = matches.filter(({ status }) => status === 'finished').map(({ id }) => id);
  const [voided, endedEarly] = [await findVoid(db, finished), await findEndedEarly(db, finished)];
  return matches.map((match) => ({
    ...match,
    ...(voided.has(match.id) && { void: true as const }),
    ...(endedEarly.has(match.id) && { endedEarly: true as const }),
  }));
}
