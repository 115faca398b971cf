import { FORMER_PLAYER, type Player } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';

const people = (db: Database) => db.selectFrom('players').select(['id', 'name']);

export async function requireSomebody(db: Database, id: string): Promise<Player> {
  const player = await people(db).where('id', '=', id).where('erased_at', 'is', null).executeTakeFirst();
  if (!player) throw new ApiError('not-found', 'There is no such player.');
  return player;
}

/** Returns the function that gives a player with their present name. */
export async function findPlayers(db: Database, ids: readonly string[]): Promise<(id: string) => Player> {
  const rows = ids.length === 0 ? [] : await people(db).where(sql<boolean>`id = any (${ids})`).execute();
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return (id) => ({ id, name: names.get(id) ?? FORMER_PLAYER });
}
