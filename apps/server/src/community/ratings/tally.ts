import { ImpossibleEvent, RULES_VERSION } from '@ninelives/engine';
import { LOG_FORMAT, type MatchEvent } from '@ninelives/events';
import { sql } from 'kysely';
import { readMatch } from '../../matches/storage/annotations.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { countBots } from '../bots.ts';
import { type Result, resultsOf } from './results.ts';

/** Few, since a move on the embedded database waits for the statement in hand. */
const MATCHES_AT_ONCE = 15;

/** People and bots' accounts are rated apart. The deal decides, so that nobody undoes a loss by declaring later. */
async function withoutMixedRatings(db: Database, results: Result[], log: readonly MatchEvent[]): Promise<Result[]> {
  if (!results.some(({ rated }) => rated)) return results;
  const players = results.map(({ player_id }) => player_id);
  const bots = await countBots(db, players, log.find(({ type }) => type === 'dealt')?.at);
  return bots === 0 || bots === players.length ? results : results.map((result) => ({ ...result, rated: false }));
}

async function readResults(db: Database, match: string): Promise<Result[]> {
  const { events, annotations } = await readMatch(db, match);
  try {
    return await withoutMixedRatings(db, resultsOf(events, annotations), events);
  } catch (error) {
    // `ninelives audit` reports a damaged log. It must not hold up everyone else's results.
    if (error instanceof ImpossibleEvent) return [];
    throw error;
  }
}

/** Turns some finished matches into results, and says whether there were any. Nodes may do the same ones at once. */
export async function tallySome(db: Database): Promise<boolean> {
  const waiting = await db
    .selectFrom('untallied_matches')
    .innerJoin('heads', 'heads.match_id', 'untallied_matches.match_id')
    .select('heads.match_id')
    .where('format', '<=', LOG_FORMAT)
    .where('rules', '<=', RULES_VERSION)
    .limit(MATCHES_AT_ONCE)
    .execute();
  if (waiting.length === 0) return false;

  const ids = waiting.map((row) => row.match_id);
  const results: Result[] = [];
  for (const id of ids) results.push(...(await readResults(db, id)));
  const rows = results.map((result) => ({ ...result, voided: false, stale: result.rated }));

  // Rows are locked in id order, so that two nodes cannot deadlock.
  await sql`
    with taken as (
      delete from untallied_matches
      where match_id in (select match_id from untallied_matches where match_id = any (${ids}) order by 1 for update)
      returning match_id
    )
    insert into results
    select * from jsonb_populate_recordset(null::results, ${JSON.stringify(rows)}::text::jsonb)
    where match_id in (select match_id from taken)
    on conflict do nothing`.execute(db);
  return true;
}

/** Follows the rulings that stand, also where a later one has lifted a `void`. */
export async function followRulings(db: Database): Promise<void> {
  await sql`
    update results set voided = true, stale = rated
    where not voided and match_id = any (array(select match_id from void_matches))`.execute(db);
  await sql`
    update results set voided = false, stale = rated
    where voided and match_id not in (select match_id from void_matches)`.execute(db);
}
