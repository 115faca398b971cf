import { createHash, randomBytes } from 'node:crypto';
import { type Account, asBotName, asPersonName, type Player } from '@ninelives/events';
import { sql } from 'kysely';
import { newId } from '../platform/storage/ids.ts';
import type { Database } from '../platform/storage/tables.ts';

export const TOKEN_BYTES = 24;

export const newToken = (): string => randomBytes(TOKEN_BYTES).toString('hex');

/** A token is random and long, so a fast hash with no salt is enough. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

export async function createAccount(db: Database, name: string, at: number): Promise<Account> {
  const account = { id: newId(), name: asPersonName(name), token: newToken() };
  await db
    .insertInto('players')
    .values({ id: account.id, name: account.name, token_hash: hashToken(account.token), created_at: at })
    .execute();
  return account;
}

/** A bot's name always has the mark, and a person's never. */
export async function renameAccount(db: Database, id: string, name: string): Promise<Player> {
  const [ofPerson, ofBot] = [asPersonName(name), asBotName(name)];
  const stored = sql<string>`case when bot_since is null then ${ofPerson}::text else ${ofBot}::text end`;
  const renamed = await db
    .updateTable('players')
    .set({ name: stored })
    .where('id', '=', id)
    .where('erased_at', 'is', null)
    .returning('name')
    .executeTakeFirst();
  return { id, name: renamed?.name ?? name };
}

/** Undefined also for an erased account. */
export const findById = (db: Database, id: string): Promise<Player | undefined> =>
  db
    .selectFrom('players')
    .select(['id', 'name'])
    .where('id', '=', id)
    .where('erased_at', 'is', null)
    .executeTakeFirst();

export function findByToken(db: Database, token: string): Promise<Player | undefined> {
  const hash = hashToken(token);
  const extra = db.selectFrom('extra_tokens').select('player_id').where('token_hash', '=', hash);
  return db
    .selectFrom('players')
    .select(['id', 'name'])
    .where((where) => where.or([where('token_hash', '=', hash), where('id', '=', extra)]))
    .executeTakeFirst();
}

/**
 * Finds a player, and keeps others from changing their tokens or code until the transaction ends.
 * It looks a second time, because whoever held the lock may have revoked what the player was found by.
 */
export async function findAndLock(
  transaction: Database,
  find: () => Promise<Player | undefined>,
): Promise<Player | undefined> {
  const player = await find();
  if (!player) return undefined;
  await transaction.selectFrom('players').select('id').where('id', '=', player.id).forUpdate().execute();
  return find();
}
