import type { MatchQuery } from '@ninelives/events';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';

/** Any number of matches may be unlisted, and on the embedded database a move waits for the statement in hand. */
export const SCANNED_AT_ONCE = 1000;

/** Where a match stands in every list. */
export interface Place {
  created_at: number;
  id: string;
}

/** The last row of a scan comes back whether it fits or not, to say where the next begins. */
type Scanned = Place & { fits: boolean | null; number: number };

const all = sql`true`;

/** Unless a bot's account hosts it or sits in it while no person does. */
const isOfPeople = sql`coalesce(
  (
    select bool_or(bot_since is null) from jsonb_array_elements(seats) as seat
    join players on players.id = seat ->> 'player'
  ),
  (select bot_since is null from players where players.id = host),
  true
)`;

/** The places of the newest `count` matches that fit the query, but for its name, and that the caller may see. */
export async function findListed(
  db: Database,
  caller: string | null,
  { status, edition, player, name, bots, cursor }: MatchQuery,
  count: number,
): Promise<Place[]> {
  const hasStatus = status ? sql`status = ${status}` : all;
  const hasEdition = edition ? sql`edition = ${edition}` : all;
  const isSeated = sql`seats @> ${JSON.stringify([{ player: caller ?? '' }])}::text::jsonb`;
  const isVisible = sql`(visibility = 'public' or host = ${caller} or ${isSeated})`;
  const isWanted = player || name || bots === 'true' ? all : isOfPeople;
  // One index narrows the scan, and the other conditions are tried on what it gives.
  const indexed = player
    ? sql`select created_at, match_id as id from match_players where player_id = ${player}`
    : sql`select created_at, id from matches where ${status ? hasStatus : hasEdition}`;

  const found: Place[] = [];
  let before = cursor ? cursor.split('.') : null;
  // Nearly always the first few rows will do.
  for (let scan = Math.min(2 * count, SCANNED_AT_ONCE); ; scan = SCANNED_AT_ONCE) {
    const isOlder: RawBuilder<unknown> = before ? sql`(created_at, id) < (${before[0]}::bigint, ${before[1]})` : all;
    const { rows } = await sql<Scanned>`
      with scanned as (
        select * from (${indexed}) as indexed where ${isOlder} order by created_at desc, id desc limit ${scan}
      ),
      judged as (
        select *, row_number() over (order by created_at desc, id desc) as number,
          (select ${hasStatus} and ${hasEdition} and ${isVisible} and ${isWanted} from matches where id = scanned.id) as fits
        from scanned
      )
      select created_at, id, fits, number from judged where fits or number = ${scan} order by number
    `.execute(db);
    found.push(...rows.filter(({ fits }) => fits));
    const last = rows.at(-1);
    if (found.length >= count || last?.number !== scan) return found.slice(0, count);
    before = [String(last.created_at), last.id];
  }
}
