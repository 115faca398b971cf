// What the queue is made of. Each source is a query for rows of `key`, which names a matter, `id` and `at`.
import type { QueueQuery } from '@ninelives/events';
import { type RawBuilder, sql } from 'kysely';
import { isRuled, type Reader, visibleTo } from '../../disputes/docket.ts';
import { hasSeatNamed, holdsText } from '../../matches/name-search.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { REPORTED } from '../../rooms/chat/reports.ts';

const always = sql<boolean>`true`;

const holdsAny = (search: string, ...texts: RawBuilder<unknown>[]) =>
  sql<boolean>`(${sql.join(
    texts.map((text) => holdsText(text, search)),
    sql` or `,
  )})`;

const nameOf = (player: RawBuilder<unknown>) => sql`(select players.name from players where players.id = ${player})`;

function disputes(db: Database, reader: Reader, { status = 'open', search, claims = '', player }: QueueQuery) {
  let select = visibleTo(db, reader);
  if (status !== 'all') select = select.where((row) => (status === 'ruled' ? isRuled(row) : row.not(isRuled(row))));
  if (player) {
    select = select.where(
      'match_id',
      'in',
      db.selectFrom('match_players').select('match_id').where('player_id', '=', player),
    );
  }
  if (search) {
    select = select.where(sql<boolean>`(
      ${hasSeatNamed(search)} or ${holdsAny(search, sql`reason`, nameOf(sql`disputes.player_id`))}
      or starts_with(match_id, ${search.trim()}) or claim = any (${claims.split(',')})
    )`);
  }
  return sql`select 'match:' || match_id as key, id, opened_at as at from (${select}) as found`;
}

function nameReports({ id }: Reader, { search, player }: QueueQuery) {
  const names = [sql`name_reports.name`, nameOf(sql`player_id`), nameOf(sql`reporter_id`)];
  return sql`
    select 'name:' || player_id, id, reported_at from name_reports
    where closed_by is null and player_id <> ${id} and ${player ? sql`player_id = ${player}` : always}
    and ${search ? holdsAny(search, sql`reason`, ...names) : always}`;
}

function messageReports({ id }: Reader, { search, player }: QueueQuery) {
  const { author, message, text } = REPORTED;
  return sql`
    select 'message:' || room_id || ':' || ${message}, id, reported_at from chat_reports
    where closed_by is null and ${author} <> ${id} and ${player ? sql`${author} = ${player}` : always}
    and ${search ? holdsAny(search, sql`reason`, text, nameOf(author), nameOf(sql`reporter_id`)) : always}`;
}

/** Reports are for moderators alone, and never for the one who is reported. */
export function sourcesFor(db: Database, reader: Reader, query: QueueQuery): RawBuilder<unknown> {
  const hasReports = reader.moderator && query.status !== 'ruled';
  const reports = hasReports ? [nameReports(reader, query), messageReports(reader, query)] : [];
  return sql.join([disputes(db, reader, query), ...reports], sql` union all `);
}

/** What a moderator can work on: each open dispute of others' matches, and each reported name or message. */
export async function countWaiting(db: Database, moderator: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(distinct case when starts_with(key, 'match:') then id else key end)::integer as count
    from (${sourcesFor(db, { id: moderator, moderator: true }, {})}) as sources
    where key not in (select 'match:' || match_id from match_players where player_id = ${moderator})`.execute(db);
  return rows[0]?.count ?? 0;
}
