import type { RoomSummary } from '@ninelives/events';
import { sql } from 'kysely';
import type { MatchServices } from '../matches/services.ts';
import type { Database } from '../platform/storage/tables.ts';
import { absenceFromRoom } from './moment.ts';
import type { RoomTables } from './tables.ts';

const LISTED_ROOMS = 100;

type Row = RoomTables['rooms'];
type Needs = Pick<MatchServices, 'db' | 'names' | 'presence'>;

const placesOf = ({ id, summary }: Row) => (summary.match === null ? [id] : [id, summary.match]);

export async function summarise({ names, presence }: Needs, rows: readonly Row[]): Promise<RoomSummary[]> {
  const whereabouts = await presence.locate(
    rows.flatMap(({ members }) => members),
    rows.flatMap(placesOf),
  );
  return rows.map((row) => ({
    id: row.id,
    code: row.code,
    host: names.of(row.summary.hostId, row.summary.host),
    settings: row.summary.settings,
    here: row.members.filter((player) => absenceFromRoom(whereabouts, player, placesOf(row)) === 0).length,
    playing: row.summary.match !== null,
  }));
}

/** Public rooms that are not locked, and that someone is in. */
export async function listOpenRooms(needs: Needs): Promise<RoomSummary[]> {
  const rows = await needs.db
    .selectFrom('rooms')
    .selectAll()
    .where(sql<boolean>`listed`)
    .orderBy('used_at', 'desc')
    .limit(LISTED_ROOMS)
    .execute();
  return (await summarise(needs, rows)).filter(({ here }) => here > 0);
}

/** For each of the players, the `limit` rooms of theirs that were used last. */
export async function findRoomsOf(db: Database, players: readonly string[], limit: number) {
  const { rows } = await sql<Row & { player: string }>`
    select player, own.* from unnest(${players}::text[]) as player, lateral (
      select * from rooms where members @> to_jsonb(player) order by used_at desc limit ${limit}
    ) as own order by used_at desc`.execute(db);
  return rows;
}
