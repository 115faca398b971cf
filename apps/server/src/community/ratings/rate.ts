// Ratings depend on the order of matches, which is by `(ended_at, match_id)` and not by when a node heard of them.
// So a match that arrives late, or is ruled void, has every later one rated again.
import { sql } from 'kysely';
import type { Database, Tables } from '../../platform/storage/tables.ts';
import { NEWCOMER, ratingOf, type Standing, standingsAfter } from './standings.ts';

type Row = Pick<Tables['results'], 'match_id' | 'player_id' | 'edition' | 'ended_at' | 'place' | 'away' | 'voided'>;
type Ladder = Pick<Row, 'player_id' | 'edition'>;
type Place = Pick<Row, 'ended_at' | 'match_id'>;
type Rated = Row & { standing: Standing | null };

/** Few, since a move on the embedded database waits for the statement in hand. */
export const RESULTS_AT_ONCE = 200;

const ladderKey = ({ edition, player_id }: Ladder) => `${edition} ${player_id}`;
const asJson = (rows: readonly object[]) => sql`${JSON.stringify(rows)}::text::jsonb`;
const inOrder = sql`(ended_at, match_id)`;
const at = ({ ended_at, match_id }: Place) => sql`(${ended_at}::bigint, ${match_id}::text)`;

/** Whole matches from `start` on, and the match at which the next round must go on, if there is more. */
async function readMatches(db: Database, start: Place): Promise<{ matches: Row[][]; next: string | null }> {
  const { rows } = await sql<Row>`
    select match_id, player_id, edition, ended_at, place, away, voided from results
    where rated and ${inOrder} >= ${at(start)}
    order by ended_at, match_id, place limit ${RESULTS_AT_ONCE}`.execute(db);
  const next = rows[RESULTS_AT_ONCE - 1]?.match_id ?? null;
  const matches = new Map<string, Row[]>();
  for (const row of rows) {
    if (row.match_id !== next) matches.set(row.match_id, [...(matches.get(row.match_id) ?? []), row]);
  }
  return { matches: [...matches.values()], next };
}

async function readStandings(db: Database, ladders: readonly Ladder[], before: Place): Promise<Map<string, Standing>> {
  const { rows } = await sql<Ladder & { standing: Standing }>`
    select * from jsonb_to_recordset(${asJson(ladders)}) as ladder (edition text, player_id text), lateral (
      select standing from results
      where player_id = ladder.player_id and edition = ladder.edition
      and standing is not null and ${inOrder} < ${at(before)}
      order by ended_at desc, match_id desc limit 1
    ) as latest`.execute(db);
  return new Map(rows.map((row) => [ladderKey(row), row.standing]));
}

/** Moves `standings` on through one match. */
function rateMatch(rows: readonly Row[], standings: Map<string, Standing>): Rated[] {
  const players = rows.map((row) => ({ ...row, before: standings.get(ladderKey(row)) ?? NEWCOMER }));
  const after = rows.some(({ voided }) => voided) ? [] : standingsAfter(players);
  return rows.map((row, index) => {
    const standing = after[index] ?? null;
    if (standing) standings.set(ladderKey(row), standing);
    return { ...row, standing };
  });
}

/** One statement, which does nothing if another node has written since `version` was read. */
async function write(db: Database, version: number, rated: Rated[], ratings: Tables['ratings'][], next: string | null) {
  const isCurrent = sql`exists (select from current)`;
  await sql`
    with current as (update ratings_version set version = version + 1 where version = ${version} returning 1),
    fresh as (select * from jsonb_populate_recordset(null::ratings, ${asJson(ratings)}) where ${isCurrent}),
    rated as (
      -- A ruling that came meanwhile leaves the row stale.
      update results set standing = given.standing, stale = results.voided <> given.voided
      from jsonb_populate_recordset(null::results, ${asJson(rated)}) as given
      where (results.match_id, results.player_id) = (given.match_id, given.player_id) and ${isCurrent}
    ),
    bookmarked as (update results set stale = true where match_id = ${next} and ${isCurrent}),
    unranked as (delete from ratings where (player_id, edition) in (select player_id, edition from fresh where matches = 0))
    insert into ratings select * from fresh where matches > 0
    on conflict (player_id, edition) do update
    set rating = excluded.rating, matches = excluded.matches, wins = excluded.wins`.execute(db);
}

/** Rates some matches from the first stale one on, and says whether there was one. */
export async function rateSome(db: Database): Promise<boolean> {
  const start = await db
    .selectFrom(['results', 'ratings_version'])
    .select(['ended_at', 'match_id', 'version'])
    .where(sql<boolean>`stale`)
    .orderBy('ended_at')
    .orderBy('match_id')
    .limit(1)
    .executeTakeFirst();
  if (!start) return false;

  const { matches, next } = await readMatches(db, start);
  const everyone = matches.flat().map(({ edition, player_id }) => ({ edition, player_id }));
  const ladders = [...new Map(everyone.map((ladder) => [ladderKey(ladder), ladder])).values()];
  const standings = await readStandings(db, ladders, start);
  const rated = matches.flatMap((rows) => rateMatch(rows, standings));
  const ratings = ladders.map((ladder) => {
    const standing = standings.get(ladderKey(ladder)) ?? NEWCOMER;
    return { ...ladder, rating: ratingOf(standing), matches: standing.matches, wins: standing.wins };
  });
  await write(db, start.version, rated, ratings, next);
  return true;
}
