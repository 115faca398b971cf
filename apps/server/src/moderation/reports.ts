import { sql } from 'kysely';
import { ApiError, noSuch } from '../platform/api-error.ts';
import type { Platform } from '../platform/platform.ts';
import { derivedId } from '../platform/storage/ids.ts';
import type { Database } from '../platform/storage/tables.ts';
import { REPORTED, requireFewReports } from '../rooms/chat/reports.ts';
import { requireSomebody } from './people.ts';

const openNameReports = (db: Database) => db.selectFrom('name_reports').where('closed_by', 'is', null);

/** Reporting the same name again changes nothing, even once a moderator has let it stand. */
export async function reportName({ db, clock }: Platform, reporter: string, player: string, reason: string) {
  if (reporter === player) throw new ApiError('bad-request', 'That is your own name. You can change it.');
  const { name } = await requireSomebody(db, player);
  const id = derivedId(JSON.stringify(['name report', reporter, player, name]));
  const others = openNameReports(db).select('id').where('reporter_id', '=', reporter).where('id', '!=', id);
  requireFewReports((await others.execute()).length);
  await db
    .insertInto('name_reports')
    .values({ id, player_id: player, name, reporter_id: reporter, reason, reported_at: clock.now(), closed_by: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function lastReportedName(db: Database, player: string): Promise<string | undefined> {
  const reports = openNameReports(db).select('name').where('player_id', '=', player);
  return (await reports.orderBy('reported_at', 'desc').executeTakeFirst())?.name;
}

export async function closeNameReports(db: Database, player: string, moderator: string): Promise<void> {
  await sql`update name_reports set closed_by = ${moderator} where player_id = ${player} and closed_by is null`.execute(
    db,
  );
}

export async function closeMessageReports(db: Database, room: string, message: number, moderator: string) {
  await sql`
    update chat_reports set closed_by = ${moderator}
    where room_id = ${room} and ${REPORTED.message} = ${message} and closed_by is null`.execute(db);
}

type Subject = { player: string; closed_by: string | null } & ({ room: null } | { room: string; message: number });

/** Closes a report with no act, and with it the others of the same name or message. */
export async function dismissReport(db: Database, id: string, moderator: string): Promise<void> {
  const { rows } = await sql<Subject>`
    select ${REPORTED.author} collate "C" as player, closed_by, room_id as room, ${REPORTED.message} as message
    from chat_reports where id = ${id}
    union all select player_id, closed_by, null, null from name_reports where id = ${id}`.execute(db);
  const [subject] = rows;
  if (!subject) throw noSuch('report');
  if (subject.player === moderator) throw new ApiError('own-case');
  if (subject.closed_by !== null) return;
  if (subject.room === null) await closeNameReports(db, subject.player, moderator);
  else await closeMessageReports(db, subject.room, subject.message, moderator);
}
