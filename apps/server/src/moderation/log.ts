import type { Act, ActPage, ActQuery, ActType } from '@ninelives/events';
import { sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';
import { findPlayers } from './people.ts';

const ACTS_PER_PAGE = 25;

/** What an act is about, as the log has it. */
export interface Entry {
  concerned: readonly string[];
  player?: string;
  match?: string;
  room?: string;
  until?: number | null;
  /** The words of `player` that the act removes. */
  exhibit?: string;
}

export interface Signed extends Entry {
  id: string;
  type: ActType;
  moderator: string;
  reason: string;
  at: number;
}

/** False if the log has it already. Acts take turns until `transaction` ends, so their numbers have no gaps. */
export async function append(transaction: Database, act: Signed): Promise<boolean> {
  const { id, type, moderator, player = null, match = null, room = null, until = null, exhibit } = act;
  await sql`lock table moderation_acts in exclusive mode`.execute(transaction);
  const { rows } = await sql`
    insert into moderation_acts values (
      (select coalesce(max(number), 0) + 1 from moderation_acts), ${id}, ${type}, ${moderator}, ${player}, ${match},
      ${room}, ${JSON.stringify(act.concerned)}::text::jsonb, ${until}, ${act.reason}, ${act.at}
    ) on conflict (id) do nothing returning 1`.execute(transaction);
  if (rows.length === 0) return false;
  if (player !== null && exhibit !== undefined) {
    await transaction.insertInto('act_exhibits').values({ act_id: id, player_id: player, text: exhibit }).execute();
  }
  return true;
}

const latestActs = (db: Database) =>
  db
    .selectFrom('moderation_acts')
    .leftJoin('act_exhibits', 'act_id', 'id')
    .selectAll('moderation_acts')
    .select('text')
    .orderBy('number', 'desc');

async function read(db: Database, select: ReturnType<typeof latestActs>): Promise<Act[]> {
  const rows = await select.execute();
  const playerOf = await findPlayers(
    db,
    rows.flatMap(({ moderator_id, concerned }) => [moderator_id, ...concerned]),
  );
  return rows.map(({ number, type, reason, until, ...row }) => ({
    ...{ number, type, reason, until },
    at: row.acted_at,
    moderator: playerOf(row.moderator_id),
    concerned: row.concerned.map(playerOf),
    match: row.match_id,
    room: row.room_id,
    removed: row.text,
  }));
}

const concernsAny = (players: readonly string[]) => sql<boolean>`concerned ?| ${players}::text[]`;

export const isLogged = async (db: Database, id: string): Promise<boolean> =>
  (await latestActs(db).where('id', '=', id).executeTakeFirst()) !== undefined;

export async function readAct(db: Database, id: string): Promise<Act> {
  const [act] = await read(db, latestActs(db).where('id', '=', id));
  if (!act) throw new Error(`The log has no act ${id}.`);
  return act;
}

export const findActsSince = (db: Database, players: readonly string[], since: number): Promise<Act[]> =>
  read(db, latestActs(db).where(concernsAny(players)).where('acted_at', '>', since));

export async function listActs(db: Database, { player, cursor }: ActQuery): Promise<ActPage> {
  let select = latestActs(db).limit(ACTS_PER_PAGE + 1);
  if (player) select = select.where(concernsAny([player]));
  if (cursor) select = select.where('number', '<', cursor);
  const found = await read(db, select);
  const acts = found.slice(0, ACTS_PER_PAGE);
  return { acts, next: found.length > acts.length ? (acts.at(-1)?.number ?? null) : null };
}

export async function removedNamesOf(db: Database, player: string): Promise<string[]> {
  const renames = latestActs(db).where('moderation_acts.player_id', '=', player).where('type', '=', 'rename');
  return (await renames.execute()).flatMap(({ text }) => text ?? []);
}
