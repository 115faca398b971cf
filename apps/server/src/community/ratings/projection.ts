import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';
import { rateSome } from './rate.ts';
import { followRulings, tallySome } from './tally.ts';

/** Brings results and ratings up to date with the logs and the rulings. Any number of nodes may do so at once. */
export async function updateRatings(db: Database, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted && (await tallySome(db)));
  await followRulings(db);
  while (!signal?.aborted && (await rateSome(db)));
}

/** Works out every result and rating again. The `matches` table must be up to date. */
export async function rebuildCommunity(db: Database): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    // First, and alone: once a node's write in flight has ended, the next statement sees all that it wrote.
    await sql`update ratings_version set version = version + 1`.execute(transaction);
    await sql`
      with no_results as (delete from results), no_ratings as (delete from ratings)
      insert into untallied_matches
      select id from matches where status = 'finished' and seats @> '[{"bot": false}]'
      on conflict do nothing`.execute(transaction);
  });
  await updateRatings(db);
}
