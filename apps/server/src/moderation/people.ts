import { FORMER_PLAYER, type Player } from '@ninelives/events';
import { sql } from 'kysely';
import { noSuch } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';
import { findById } from '../players/accounts.ts';

export async function requireSomebody(db: Database, id: string): Promise<Player> {
  const player = await findById(db, id);
  if (!player) throw noSuch('player');
  return player;
}

/** Returns the function that gives a player with their present name. */
export async function findPlayers(db: Database, ids: readonly string[]): Promise<(id: string) => Player> {
  const wanted = db.selectFrom('players').select(['id', 'name']).where(sql<boolean>`id = any (${ids})`);
  const rows = ids.length === 0 ? [] : await wanted.execute();
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return (id) => ({ id, name: names.get(id) ?? FORMER_PLAYER });
}
