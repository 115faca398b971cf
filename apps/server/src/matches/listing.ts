import type { MatchPage, MatchQuery, MatchSummary } from '@ninelives/events';
import { type Selectable, sql } from 'kysely';
import type { Database, Tables } from '../platform/storage/tables.ts';
import { hasSeatNamed } from './name-search.ts';

const DEFAULT_PAGE_SIZE = 20;

/** No index finds a part of a name, so one request looks through this many matches, and its cursor leads on. */
const SEARCH_DEPTH = 2000;

export const summaryOf = (row: Selectable<Tables['matches']>): MatchSummary => ({
  id: row.id,
  edition: row.edition,
  ...row.changes,
  status: row.status,
  visibility: row.visibility,
  capacity: row.capacity,
  seats: row.seats,
  winner: row.winner,
  createdAt: row.created_at,
  endedAt: row.ended_at,
});

const cursorAt = (row: Selectable<Tables['matches']>) => `${row.created_at}.${row.id}`;

/** `rows` has one more than `limit` if another page follows. */
function pageOf(rows: Selectable<Tables['matches']>[], limit: number): MatchPage {
  const last = rows[limit - 1];
  return { matches: rows.slice(0, limit).map(summaryOf), next: last && rows.length > limit ? cursorAt(last) : null };
}

/** A page of matches, newest first. The cursor is a place in an index, so a late page costs the same as the first. */
export async function listMatches(
  db: Database,
  caller: string | null,
  query: MatchQuery,
  searchDepth = SEARCH_DEPTH,
): Promise<MatchPage> {
  const { status, edition, player, name, cursor, limit = DEFAULT_PAGE_SIZE } = query;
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

  const newestFirst = select.orderBy(time, 'desc').orderBy(id, 'desc');
  if (!name) return pageOf(await newestFirst.limit(limit + 1).execute(), limit);

  const found = await db
    .selectFrom(newestFirst.limit(searchDepth).as('recent'))
    .selectAll()
    .where(hasSeatNamed(name))
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  const page = pageOf(found, limit);
  if (page.next !== null) return page;
  const [lastSearched, beyond] = await newestFirst
    .offset(searchDepth - 1)
    .limit(2)
    .execute();
  return { ...page, next: lastSearched && beyond ? cursorAt(lastSearched) : null };
}
