// All of this is read from lists and from presence. No log is opened, so no hidden card can be shown.
import type { Overview } from '@ninelives/events';
import { sql } from 'kysely';
import { lastBackupAt } from '../backups/last-backup.ts';
import { summaryOf } from '../matches/listing.ts';
import type { MatchServices } from '../matches/services.ts';
import type { Platform } from '../platform/platform.ts';
import { freeBytes } from '../platform/storage/embedded/disk.ts';
import { NODE_SILENCE_MS } from '../players/presence.ts';
import { listInvites } from './invites.ts';

const LISTED = 50;

type Node = Pick<Platform, 'db' | 'clock'>;
export type Headcount = Pick<Overview, 'playersOnline' | 'liveMatches'>;

/** Who has a socket open on a node that is alive, and to what. */
const openSockets = ({ clock }: Node) => sql`(
  select player_id, place from presence join presence_nodes on id = node
  where left_at is null and seen_at > ${clock.now() - NODE_SILENCE_MS}
) as open`;

/** Of the whole server, whichever node asks. */
export function countHeads(node: Node): Promise<Headcount> {
  return node.db
    .selectNoFrom([
      sql<number>`(select count(distinct player_id) from ${openSockets(node)})`.as('playersOnline'),
      sql<number>`(select count(*) from matches where status = 'playing')`.as('liveMatches'),
    ])
    .executeTakeFirstOrThrow();
}

async function findOccupiedRooms(node: Node): Promise<Pick<Overview, 'rooms' | 'occupiedRooms'>> {
  const { rows } = await sql<Overview['rooms'][number] & { total: number }>`
    select id, code, summary ->> 'host' as host, summary ->> 'match' is not null as playing,
      count(distinct player_id) as here, count(*) over () as total
    from ${openSockets(node)} join rooms on rooms.id = place
    group by id order by here desc, id limit ${LISTED}`.execute(node.db);
  return { occupiedRooms: rows[0]?.total ?? 0, rooms: rows.map(({ total: _, ...room }) => room) };
}

async function measureDisk({ db, settings }: Platform): Promise<Overview['disk']> {
  if (!settings.databaseUrl) return { freeBytes: freeBytes(settings.dataFolder), databaseBytes: null };
  const size = sql<number>`pg_database_size(current_database())`.as('databaseBytes');
  return { freeBytes: null, ...(await db.selectNoFrom(size).executeTakeFirstOrThrow()) };
}

export async function overviewOf(services: MatchServices): Promise<Overview> {
  const { db, presence, switches, troubles } = services;
  await presence.written();
  const live = db.selectFrom('matches').selectAll().where('status', '=', 'playing');
  return {
    status: switches.status,
    ...(await countHeads(services)),
    ...(await findOccupiedRooms(services)),
    matches: (await live.orderBy('created_at').orderBy('id').limit(LISTED).execute()).map(summaryOf),
    disk: await measureDisk(services),
    lastBackupAt: await lastBackupAt(db),
    troubles: [...troubles.current.values()].map(({ message }) => message),
    invites: await listInvites(services),
  };
}
