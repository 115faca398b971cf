import type { Player } from '@ninelives/events';
import { sql } from 'kysely';
import type { Database } from '../platform/storage/tables.ts';
import { renameAccount } from '../players/accounts.ts';

/** It cannot be undone, and doing it again changes nothing. */
export function declareBot(db: Database, id: string, at: number): Promise<Player> {
  return db.transaction().execute(async (transaction) => {
    const { name } = await transaction
      .updateTable('players')
      .set({ bot_since: sql`coalesce(bot_since, ${at})` })
      .where('id', '=', id)
      .returning('name')
      .executeTakeFirstOrThrow();
    return renameAccount(transaction, id, name);
  });
}

/** How many of these accounts are bots or, with `at`, were by then. */
export async function countBots(
  db: Database,
  players: readonly string[],
  at = Number.MAX_SAFE_INTEGER,
): Promise<number> {
  const bots = db.selectFrom('players').select('id').where('bot_since', '<=', at);
  return (await bots.where(sql<boolean>`id = any (${players})`).execute()).length;
}
