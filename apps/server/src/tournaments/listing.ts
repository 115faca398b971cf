import type { TournamentCall, TournamentList } from '@ninelives/events';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';
import { findSuspended } from '../players/sanctions.ts';

const LISTED = 50;
const CALLED_TO = 10;

/** The unfinished first, and then the most lately used. */
async function summariesWhere(db: Database, condition: RawBuilder<boolean>) {
  const rows = await db
    .selectFrom('tournaments')
    .select('summary')
    .where(condition)
    .orderBy('finished')
    .orderBy('used_at', 'desc')
    .limit(LISTED)
    .execute();
  return rows.map(({ summary }) => summary);
}

/** A suspended organiser's are not advertised, which is how a moderator takes a foul name off the list. */
export async function listTournaments(db: Database, caller: string | null, now: number): Promise<TournamentList> {
  const suspended = [...(await findSuspended(db, 'everyone', now))];
  return {
    tournaments: await summariesWhere(db, sql`listed and organiser <> all (${suspended})`),
    yours: caller === null ? [] : await summariesWhere(db, sql`members @> to_jsonb(${caller}::text)`),
  };
}

/** For each of the players, their unfinished tournaments. */
export async function findTournamentCalls(
  db: Database,
  players: readonly string[],
  now: number,
): Promise<[player: string, call: TournamentCall][]> {
  const { rows } = await sql<{ player: string; summary: Omit<TournamentCall, 'checkIn'>; is_awaited: boolean }>`
    select player, summary, is_awaited from unnest(${players}::text[]) as player, lateral (
      select summary, id, awaited @> to_jsonb(player) and check_in_at <= ${now} as is_awaited
      from tournaments where members @> to_jsonb(player) and not finished order by used_at desc limit ${CALLED_TO}
    ) as own order by id`.execute(db);
  return rows.map(({ player, summary, is_awaited }) => [player, { ...summary, checkIn: is_awaited }]);
}
