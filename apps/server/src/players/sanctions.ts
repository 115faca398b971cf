// Mutes and suspensions are read from the moderators' log, so that none can be in force without its entry there.
import { API_ERRORS, type Sanction, type Sanctions } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';

/** Returns the function that gives one player's. Of a player's mutes and their lifting the last counts, and so of suspensions. */
export async function findSanctions(db: Database, players: readonly string[], now: number) {
  const { rows } = await sql<Sanction & { player_id: string; type: string }>`
    select * from (
      select distinct on (player_id, type in ('mute', 'unmute')) player_id, type, reason, until
      from moderation_acts
      where player_id = any (${players}) and type in ('mute', 'unmute', 'suspend', 'unsuspend')
      order by player_id, type in ('mute', 'unmute'), number desc
    ) as latest where until is null or until > ${now}`.execute(db);
  const found = new Map(rows.map(({ player_id, type, ...sanction }) => [`${type} ${player_id}`, sanction]));
  return (player: string): Sanctions => ({
    mute: found.get(`mute ${player}`) ?? null,
    suspension: found.get(`suspend ${player}`) ?? null,
  });
}

export const sanctionsOf = async (db: Database, player: string, now: number): Promise<Sanctions> =>
  (await findSanctions(db, [player], now))(player);

export async function findSuspended(db: Database, players: readonly string[], now: number): Promise<Set<string>> {
  const sanctions = await findSanctions(db, players, now);
  return new Set(players.filter((player) => sanctions(player).suspension));
}

export function refusalFor(code: 'muted' | 'suspended', { reason, until }: Sanction): ApiError {
  const end = until === null ? 'It has no end.' : `It ends at ${new Date(until).toISOString()}.`;
  return new ApiError(code, `${API_ERRORS[code].message} ${end} The reason: ${reason}`);
}
