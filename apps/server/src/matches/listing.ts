import type { MatchPage, MatchQuery, MatchSummary } from '@ninelives/events';
import { type Selectable, sql } from 'kysely';
import type { Database, Tables } from '../platform/storage/tables.ts';

const DEFAULT_PAGE_SIZE = 20;

export const summaryOf = (row: Selectable<Tables['matches']>): MatchSummary => ({
  id: row.id,
  edition: row.edition,
  status: row.status,
  visibility: row.visibility,
  capacity: row.capacity,
  seats: row.seats,
  winner: row.winner,
  createdAt: row.created_at,
  endedAt: row.ended_at,
});

/** A page of matches, newest first. The cursor is a place in an index, so a late page costs the same as the first. */
export async function listMatches(db: Database, caller: string | null, query: MatchQuery): Promise<MatchPage> {
  const { status, edition, player, cursor, limit = DEFAULT_PAGE_SIZE } = query;
  const [time, id] = player
    ? [sql`played.created_at`, sql`played.match_id`]
    : [sql`matches.created_at`, sql`matches.id`];

  let select = db
    .selectFrom('matches')
    .selectAll('matches')
    .$if(player !== undefined, (all) =>
      all
        .innerJoin('match_players as played', 'played.match_id', 'matches.id')
        .where('played.player_id', '=', player ?? ''),
    )
    .where(
      sql<boolean>`(visibility = 'public' or host = ${caller} or seats @> ${JSON.stringify([{ player: caller ?? '' }])}::text::jsonb)`,
    );
  if (status) select = select.where('status', '=', status);
  if (edition) select = select.where('edition', '=', edition);
  if (cursor) {
    const [beforeTime, beforeId] = cursor.split('.');
    select = select.where(sql<boolean>`(${time}, ${id}) < (${beforeTime}::bigint, ${beforeId})`);
  }

  const rows = await select
    .orderBy(time, 'desc')
    .orderBy(id, 'desc')
    .limit(limit + 1)
    .execute();
  const matches = rows.slice(0, limit).map(summaryOf);
  const last = matches.at(-1);
  return { matches, next: last && rows.length > limit ? `${last.createdAt}.${last.id}` : null };
}
