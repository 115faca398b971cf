// Chat is in no stream of events, since it must be erasable.
import { CHAT_LIMIT, CHAT_SHOWN, type ChatMessage } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../../platform/api-error.ts';
import { overLimit } from '../../platform/limits/counters.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { isPlaying, memberOf, type RoomState } from '../state.ts';
import type { RoomTables } from '../tables.ts';

export const CHAT_KEPT = { messages: 1000, forMs: 30 * 86_400_000 };

export type ChatRow = RoomTables['chat'];

const chatOf = (db: Database, room: string) => db.selectFrom('chat').selectAll().where('room_id', '=', room);

export const chatMessageOf = ({ number, sent_at, player_id, name, text, aside_of }: ChatRow): ChatMessage => ({
  id: number,
  at: sent_at,
  player: player_id,
  name,
  text: text ?? '',
  aside: aside_of !== null,
});

/** The latest messages, the oldest first. */
export const readChat = async (db: Database, room: string): Promise<ChatRow[]> =>
  (await chatOf(db, room).orderBy('number', 'desc').limit(CHAT_SHOWN).execute()).reverse();

/** The one place that says who may read what. */
export function chatFor(viewer: string | null, room: RoomState, rows: readonly ChatRow[]): ChatMessage[] {
  if (viewer === null || !memberOf(room, viewer)) return [];
  const ownMatch = isPlaying(room, viewer) ? room.match?.id : undefined;
  const isHidden = (player: string) => room.mutes[viewer]?.includes(player);
  return rows
    .filter((row) => row.text !== null && row.aside_of !== ownMatch && !isHidden(row.player_id))
    .map(chatMessageOf);
}

/** Each message takes the room's next number, so of two that race one tries again, and the limit holds across nodes. */
export async function say(
  { db, clock, settings, signals }: Platform,
  room: RoomState,
  player: string,
  { text, key }: { text: string; key: string },
): Promise<ChatMessage> {
  const member = memberOf(room, player);
  if (!member) throw new ApiError('not-a-member');
  if (room.silenced.includes(player)) throw new ApiError('silenced');
  const aside_of = isPlaying(room, player) ? null : (room.match?.id ?? null);

  for (;;) {
    const [recent, sent_at] = [await readChat(db, room.id), clock.now()];
    const repeated = await chatOf(db, room.id)
      .where('player_id', '=', player)
      .where('key', '=', key)
      .executeTakeFirst();
    if (repeated) return chatMessageOf(repeated);
    const own = recent.filter((row) => row.player_id === player && sent_at - row.sent_at < CHAT_LIMIT.windowMs);
    if (settings.rateLimits && own.length >= CHAT_LIMIT.count) throw overLimit(signals, 'chat');

    const number = (recent.at(-1)?.number ?? 0) + 1;
    const row = { room_id: room.id, number, player_id: player, name: member.name, key, text, aside_of, sent_at };
    const { rows } = await sql`
      with old as (delete from chat where room_id = ${room.id} and number <= ${number - CHAT_KEPT.messages})
      insert into chat select * from json_populate_record(null::chat, ${JSON.stringify(row)}::text::json)
      on conflict do nothing returning 1`.execute(db);
    if (rows.length > 0) return chatMessageOf(row);
  }
}

export const findMessage = (db: Database, room: string, number: number): Promise<ChatRow | undefined> =>
  chatOf(db, room).where('number', '=', number).executeTakeFirst();

/** The row stays, so that erasing does not lift the limit, and a late repeat does not bring the text back. */
export async function erase(db: Database, { room_id, number }: ChatRow): Promise<void> {
  await db
    .updateTable('chat')
    .set({ text: null })
    .where('room_id', '=', room_id)
    .where('number', '=', number)
    .execute();
}

export async function forgetOldChat({ db, clock }: Platform): Promise<void> {
  const longAgo = clock.now() - CHAT_KEPT.forMs;
  await db.deleteFrom('chat').where('sent_at', '<', longAgo).execute();
  await db.deleteFrom('chat_reports').where('closed_by', 'is not', null).where('reported_at', '<', longAgo).execute();
}
