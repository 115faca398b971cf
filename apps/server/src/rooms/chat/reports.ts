import type { ChatMessage, ChatReport } from '@ninelives/events';
import { ApiError } from '../../platform/api-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { derivedId } from '../../platform/storage/ids.ts';
import type { Database } from '../../platform/storage/tables.ts';
import type { RoomServices } from '../services.ts';

const MESSAGES_BEFORE = 5;
export const MAX_OPEN_REPORTS_PER_PLAYER = 20;
const REPORTS_LISTED = 100;

const openReports = (db: Database) => db.selectFrom('chat_reports').where('closed_by', 'is', null);

interface Complaint {
  room: string;
  reporter: string;
  reason: string;
  message: number;
  /** The chat as the reporter sees it. */
  readable: readonly ChatMessage[];
}

/** Copies the message, since its author may erase it. Reporting it again changes nothing. */
export async function report(
  { db, clock }: Platform,
  { room, reporter, reason, message, readable }: Complaint,
): Promise<void> {
  const index = readable.findIndex(({ id }) => id === message);
  if (index === -1) throw new ApiError('not-found', 'There is no such message.');
  const id = derivedId(`report:${room}:${message}:${readable[index]?.at}:${reporter}`);
  const others = await openReports(db).select('id').where('reporter_id', '=', reporter).where('id', '!=', id).execute();
  if (others.length >= MAX_OPEN_REPORTS_PER_PLAYER) {
    throw new ApiError('rate-limited', `You have ${MAX_OPEN_REPORTS_PER_PLAYER} reports waiting for a moderator.`);
  }
  const messages = JSON.stringify(readable.slice(Math.max(0, index - MESSAGES_BEFORE), index + 1));
  await db
    .insertInto('chat_reports')
    .values({ id, room_id: room, reporter_id: reporter, reason, messages, reported_at: clock.now(), closed_by: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function listReports({ db, names }: RoomServices): Promise<ChatReport[]> {
  const rows = await openReports(db).selectAll().orderBy('reported_at').limit(REPORTS_LISTED).execute();
  return rows.flatMap(({ id, room_id, reporter_id, reason, messages, reported_at }) => {
    const copies: ChatMessage[] = JSON.parse(messages);
    const before = copies.map((copy) => ({ ...copy, name: names.of(copy.player, copy.name) }));
    const message = before.pop();
    return message ? { id, at: reported_at, room: room_id, reporter: reporter_id, reason, message, before } : [];
  });
}

export async function closeReport(db: Database, id: string, moderator: string): Promise<void> {
  const closing = db.updateTable('chat_reports').set({ closed_by: moderator }).where('id', '=', id);
  if (!(await closing.returning('id').executeTakeFirst())) throw new ApiError('not-found', 'There is no such report.');
}
