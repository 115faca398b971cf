import type { MatchPage, MatchQuery, MatchSummary } from '@ninelives/events';
import { type Selectable, sql } from 'kysely';
import type { Database, Tables } from '../platform/storage/tables.ts';
import { findListed, type Place } from './listed.ts';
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

const cursorAt = (row: Place) => `${row.created_at}.${row.id}`;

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
  const { name, limit = DEFAULT_PAGE_SIZE } = query;
  const depth = name ? searchDepth : limit + 1;
  const places = await findListed(db, caller, query, name ? depth + 1 : depth);
  const ids = places.slice(0, depth).map(({ id }) => id);
  const rows = await db
    .selectFrom('matches')
    .selectAll()
    .where(sql<boolean>`id = any (${ids})`)
    .where(name ? hasSeatNamed(name) : sql<boolean>`true`)
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  const page = pageOf(rows, limit);
  const [lastSearched, beyond] = places.slice(depth - 1);
  return { ...page, next: page.next ?? (lastSearched && beyond ? cursorAt(lastSearched) : null) };
}

/** The lobbies and running matches in which these players sit, the newest first. */
export const findUnfinished = (db: Database, players: readonly string[], statuses: readonly ('lobby' | 'playing')[]) =>
  db
    .selectFrom('matches')
    .innerJoin('match_players', 'match_players.match_id', 'matches.id')
    .select(['match_id', 'player_id'])
    .where('status', 'in', statuses)
    .where(sql<boolean>`player_id = any (${players})`)
    .orderBy('matches.created_at', 'desc')
    .execute();
