import { sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';

/** Adds `void: true` to each match that a moderator has made void, by a ruling or by an act. The log knows of neither. */
export async function markVoid<Match extends { id: string; status: string }>(
  db: Database,
  matches: readonly Match[],
): Promise<(Match & { void?: true })[]> {
  const ids = matches.filter(({ status }) => status === 'finished').map(({ id }) => id);
  if (ids.length === 0) return [...matches];
  const { rows } = await sql<{ match_id: string }>`
    select match_id from void_matches where match_id = any (${ids})`.execute(db);
  return matches.map((match) =>
    rows.some(({ match_id }) => match_id === match.id) ? { ...match, void: true } : match,
  );
}
