import type { ChatMessage, ChatReport } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError, noSuch } from '../../platform/api-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { derivedId } from '../../platform/storage/ids.ts';
import type { Database } from '../../platform/storage/tables.ts';
import type { HiddenNames } from '../../players/hidden-names.ts';
import type { RoomServices } from '../services.ts';

const MESSAGES_BEFORE = 5;
export const MAX_OPEN_REPORTS_PER_PLAYER = 20;
const REPORTS_LISTED = 100;

/** For a query on `chat_reports`: the number, the author and the text of the message that was reported. */
export const REPORTED = {
  message: sql<number>`(messages::json -> -1 ->> 'id')::integer`,
  author: sql<string>`(messages::json -> -1 ->> 'player')`,
  text: sql<string>`(messages::json -> -1 ->> 'text')`,
};

const openReports = (db: Database) => db.selectFrom('chat_reports').where('closed_by', 'is', null);

/** `waiting` counts the reporter's other open reports of the same kind. */
export function requireFewReports(waiting: number): void {
  if (waiting < MAX_OPEN_REPORTS_PER_PLAYER) return;
  throw new ApiError('rate-limited', `You have ${MAX_OPEN_REPORTS_PER_PLAYER} reports waiting for a moderator.`);
}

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
  if (index === -1) throw noSuch('message');
  const id = derivedId(`report:${room}:${message}:${readable[index]?.at}:${reporter}`);
  const others = await openReports(db).select('id').where('reporter_id', '=', reporter).where('id', '!=', id).execute();
  requireFewReports(others.length);
  const messages = JSON.stringify(readable.slice(Math.max(0, index - MESSAGES_BEFORE), index + 1));
  await db
    .insertInto('chat_reports')
    .values({ id, room_id: room, reporter_id: reporter, reason, messages, reported_at: clock.now(), closed_by: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The messages that led up to the reported one, and that one last. */
export function copiesIn({ messages }: { messages: string }, names: HiddenNames): ChatMessage[] {
  const copies: ChatMessage[] = JSON.parse(messages);
  return copies.map((copy) => ({ ...copy, name: names.of(copy.player, copy.name) }));
}

/** A moderator is not shown who has reported them. */
export async function listReports({ db, names }: RoomServices, moderator: string): Promise<ChatReport[]> {
  const ofOthers = openReports(db).selectAll().where(REPORTED.author, '!=', moderator);
  return (await ofOthers.orderBy('reported_at').limit(REPORTS_LISTED).execute()).flatMap((row) => {
    const { id, room_id: room, reporter_id: reporter, reason, reported_at: at } = row;
    const before = copiesIn(row, names);
    const message = before.pop();
    return message ? { id, at, room, reporter, reason, message, before } : [];
  });
}
