import { createHash, randomBytes } from 'node:crypto';
import type { Account, Player } from '@ninelives/events';
import { newId } from '../platform/storage/ids.ts';
import type { Database } from '../platform/storage/tables.ts';

export const newToken = (): string => randomBytes(24).toString('hex');

/** A token is random and long, so a fast hash with no salt is enough. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

export async function createAccount(db: Database, name: string, at: number): Promise<Account> {
  const account = { id: newId(), name, token: newToken() };
  await db
    .insertInto('players')
    .values({ id: account.id, name, token_hash: hashToken(account.token), created_at: at })
    .execute();
  return account;
}

export async function renameAccount(db: Database, id: string, name: string): Promise<Player> {
  await db.updateTable('players').set({ name }).where('id', '=', id).execute();
  return { id, name };
}

export const findByToken = (db: Database, token: string): Promise<Player | undefined> =>
  db.selectFrom('players').select(['id', 'name']).where('token_hash', '=', hashToken(token)).executeTakeFirst();
