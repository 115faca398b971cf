import { sql } from 'kysely';
import { Stream, type StreamKind } from '../platform/storage/stream.ts';
import type { Database } from '../platform/storage/tables.ts';
import type { RoomEvent } from './events.ts';
import { evolveRoom } from './evolve.ts';
import { memberOf, type RoomState } from './state.ts';
import type { RoomTables } from './tables.ts';

export type RoomStream = Stream<RoomState, RoomEvent>;

const rowOf = (room: RoomState, seq: number): RoomTables['rooms'] => ({
  id: room.id,
  seq,
  code: room.code,
  listed: room.settings.visibility === 'public' && !room.locked,
  members: room.members.map(({ player }) => player),
  summary: {
    host: memberOf(room, room.host)?.name ?? '',
    hostId: room.host,
    settings: room.settings,
    match: room.match?.id ?? null,
  },
  used_at: room.usedAt,
});

const ROOMS: StreamKind<RoomState, RoomEvent> = {
  table: 'room_events',
  evolve: evolveRoom,
  project: (room, seq, condition) => sql`
    insert into rooms
    select * from jsonb_populate_record(null::rooms, ${JSON.stringify(rowOf(room, seq))}::text::jsonb) where ${condition}
    on conflict (id) do update
    set (seq, code, listed, members, summary, used_at) =
      (excluded.seq, excluded.code, excluded.listed, excluded.members, excluded.summary, excluded.used_at)
    where rooms.seq <= excluded.seq`,
};

export const roomStream = (db: Database, id: string): RoomStream => new Stream(db, ROOMS, id);

/** Remakes the list of rooms from their events. Nodes may run meanwhile. `damaged` is told of each that it leaves. */
export async function rebuildRooms(db: Database, damaged: (room: string) => void): Promise<void> {
  await sql`delete from rooms where not exists (select from room_events where stream_id = id and room_events.seq = rooms.seq)`.execute(
    db,
  );
  const created = await db.selectFrom('room_events').select('stream_id').where('seq', '=', 1).execute();
  for (const { stream_id } of created) {
    await roomStream(db, stream_id)
      .reproject()
      .catch((error) => (error instanceof SyntaxError ? damaged(stream_id) : Promise.reject(error)));
  }
}
