import type { MatchSummary, Matter, QueuePage, QueueQuery, Report } from '@ninelives/events';
import { sql } from 'kysely';
import { findDisputes, type Reader } from '../../disputes/docket.ts';
import { summaryOf } from '../../matches/listing.ts';
import { markNoResult } from '../../matches/storage/no-result.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { findMessage } from '../../rooms/chat/messages.ts';
import { copiesIn } from '../../rooms/chat/reports.ts';
import type { RoomServices } from '../../rooms/services.ts';
import { findPlayers } from '../people.ts';
import { sourcesFor } from './sources.ts';

export const MATTERS_PER_PAGE = 15;
const REPORTS_SHOWN = 20;

/** `ids` are those of its disputes or reports, the oldest first. */
interface Found {
  key: string;
  at: number;
  ids: string[];
}

export async function readSummary(db: Database, id: string): Promise<MatchSummary> {
  const summary = summaryOf(await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirstOrThrow());
  const [marked = summary] = await markNoResult(db, [summary]);
  return marked;
}

async function asReports(
  db: Database,
  rows: { id: string; reporter_id: string; reason: string; reported_at: number }[],
) {
  const playerOf = await findPlayers(
    db,
    rows.map(({ reporter_id }) => reporter_id),
  );
  return rows.map(
    (row): Report => ({ id: row.id, at: row.reported_at, reporter: playerOf(row.reporter_id), reason: row.reason }),
  );
}

/** Null if its reports have been erased meanwhile. */
async function matterOf(services: RoomServices, reader: Reader, { key, ids }: Found): Promise<Matter | null> {
  const { db, names } = services;
  const [type, subject = ''] = key.split(':');
  if (type === 'match') {
    return { type, match: await readSummary(db, subject), disputes: await findDisputes(services, reader, ids) };
  }

  const latest = ids.slice(-REPORTS_SHOWN);
  if (type === 'name') {
    const rows = await db
      .selectFrom('name_reports')
      .selectAll()
      .where('id', 'in', latest)
      .orderBy('reported_at')
      .execute();
    const [name, playerOf] = [rows.at(-1)?.name, await findPlayers(db, [subject])];
    return name === undefined ? null : { type, player: playerOf(subject), name, reports: await asReports(db, rows) };
  }

  const rows = await db
    .selectFrom('chat_reports')
    .selectAll()
    .where('id', 'in', latest)
    .orderBy('reported_at')
    .execute();
  const before = rows[0] ? copiesIn(rows[0], names) : [];
  const message = before.pop();
  if (!message) return null;
  const erased = !(await findMessage(db, subject, message.id))?.text;
  return { type: 'message', room: subject, message, before, erased, reports: await asReports(db, rows) };
}

export async function listMatters(services: RoomServices, reader: Reader, query: QueueQuery): Promise<QueuePage> {
  const { status = 'open', cursor } = query;
  const [order, since, beyond] =
    status === 'open' ? [sql`asc`, sql`min(at)`, sql`>`] : [sql`desc`, sql`max(at)`, sql`<`];
  const [at, key] = cursor?.split('.') ?? [];
  const { rows } = await sql<Found>`
    select key, ${since} as at, jsonb_agg(id order by at, id) as ids
    from (${sourcesFor(services.db, reader, query)}) as sources group by key
    having ${cursor ? sql`(${since}, key) ${beyond} (${at}::bigint, ${key})` : sql`true`}
    order by 2 ${order}, key ${order} limit ${MATTERS_PER_PAGE + 1}`.execute(services.db);

  const matters: Matter[] = [];
  // One at a time, since moves share the database.
  for (const found of rows.slice(0, MATTERS_PER_PAGE)) {
    const matter = await matterOf(services, reader, found);
    if (matter) matters.push(matter);
  }
  const last = rows.length > MATTERS_PER_PAGE ? rows[MATTERS_PER_PAGE - 1] : undefined;
  return { matters, next: last ? `${last.at}.${last.key}` : null, moderator: reader.moderator };
}
