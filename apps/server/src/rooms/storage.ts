import { rebuildList, Stream, type StreamKind } from '../platform/storage/stream.ts';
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
  list: 'rooms',
  rowOf,
};

export const roomStream = (db: Database, id: string): RoomStream => new Stream(db, ROOMS, id);

export const rebuildRooms = (db: Database, damaged: (room: string) => void): Promise<void> =>
  rebuildList(db, ROOMS, damaged);
