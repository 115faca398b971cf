// Mutes and suspensions are read from the moderators' log, so that none can be in force without its entry there.
import { API_ERRORS, type Sanction, type Sanctions } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';

type Players = readonly string[] | 'everyone';

/** A player's last mute or unmute counts, and likewise for suspensions. */
async function findInForce(db: Database, players: Players, now: number) {
  const isAskedFor = players === 'everyone' ? sql`true` : sql`player_id = any (${players})`;
  const { rows } = await sql<Sanction & { player_id: string; type: string }>`
    select * from (
      select distinct on (player_id, type in ('mute', 'unmute')) player_id, type, reason, until
      from moderation_acts
      where ${isAskedFor} and type in ('mute', 'unmute', 'suspend', 'unsuspend')
      order by player_id, type in ('mute', 'unmute'), number desc
    ) as latest where until is null or until > ${now}`.execute(db);
  const inForce = (wanted: string) =>
    new Map(rows.flatMap(({ player_id, type, ...sanction }) => (type === wanted ? [[player_id, sanction]] : [])));
  return { mutes: inForce('mute'), suspensions: inForce('suspend') };
}

/** Returns the function that gives one player's. */
export async function findSanctions(db: Database, players: Players, now: number) {
  const { mutes, suspensions } = await findInForce(db, players, now);
  return (player: string): Sanctions => ({
    mute: mutes.get(player) ?? null,
    suspension: suspensions.get(player) ?? null,
  });
}

export const sanctionsOf = async (db: Database, player: string, now: number): Promise<Sanctions> =>
  (await findSanctions(db, [player], now))(player);

export const findSuspended = async (db: Database, players: Players, now: number): Promise<Set<string>> =>
  new Set((await findInForce(db, players, now)).suspensions.keys());

export function refusalFor(code: 'muted' | 'suspended', { reason, until }: Sanction): ApiError {
  const end = until === null ? 'It has no end.' : `It ends at ${new Date(until).toISOString()}.`;
  return new ApiError(code, `${API_ERRORS[code].message} ${end} The reason: ${reason}`);
}
