import type { Background, Dispute } from '@ninelives/events';
import { sql } from 'kysely';
import { resultsOf } from '../../community/ratings/results.ts';
import { findDispute, findDisputes, type Reader, visibleTo } from '../../disputes/docket.ts';
import { readMatch } from '../../matches/storage/annotations.ts';
import type { Database } from '../../platform/storage/tables.ts';
import type { RoomServices } from '../../rooms/services.ts';
import { readSummary } from './matters.ts';

const EARLIER_SHOWN = 10;

/** From the results where they have been tallied, since that spares reading the log. */
async function wasRated(db: Database, { match, ended }: Dispute): Promise<boolean> {
  if (!ended) return false;
  const tallied = await db.selectFrom('results').select('rated').where('match_id', '=', match).executeTakeFirst();
  if (tallied) return tallied.rated;
  const { events, annotations } = await readMatch(db, match);
  return resultsOf(events, annotations).some(({ rated }) => rated);
}

/** In the order of the queue, and round to its start, so that a case can be passed over. */
async function findNext(db: Database, moderator: string, present: string): Promise<string | null> {
  const { rows } = await sql<{ id: string }>`
    with line as (
      select id, row_number() over (order by since, match_id, opened_at, id) as place from (
        select disputes.id, match_id, opened_at, min(opened_at) over (partition by match_id) as since
        from disputes join matches on matches.id = match_id
        where disputes.id = ${present} or (
          ended_at is not null
          and not exists (select from rulings where dispute_id = disputes.id)
          and match_id not in (select match_id from match_players where player_id = ${moderator})
        )
      ) as waiting
    )
    select id from line where id <> ${present}
    order by place < (select place from line where id = ${present}), place limit 1`.execute(db);
  return rows[0]?.id ?? null;
}

export async function readBackground(services: RoomServices, reader: Reader, id: string): Promise<Background> {
  const { db } = services;
  const dispute = await findDispute(services, reader, id);
  const match = await readSummary(db, dispute.match);
  const players = match.seats.flatMap(({ player }) => player ?? []);
  const others = await visibleTo(db, reader)
    .where('disputes.id', '!=', id)
    .where('match_id', 'in', db.selectFrom('match_players').select('match_id').where('player_id', 'in', players))
    .orderBy('opened_at', 'desc')
    .limit(EARLIER_SHOWN)
    .execute();
  const earlier = await findDisputes(
    services,
    reader,
    others.map((other) => other.id),
  );
  return {
    match,
    rated: await wasRated(db, dispute),
    earlier: earlier.reverse(),
    moderator: reader.moderator,
    next: reader.moderator ? await findNext(db, reader.id, id) : null,
  };
}
