import { createHmac } from 'node:crypto';
import type { Account, Player, TokenReplacement } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import { nodeSubject } from '../platform/bus/bus.ts';
import type { Connection } from '../platform/http/connection.ts';
import type { Platform } from '../platform/platform.ts';
import type { Database } from '../platform/storage/tables.ts';
import { findAndLock, findByToken, hashToken, newToken, TOKEN_BYTES } from './accounts.ts';

export interface PlayerNeeds extends Platform {
  /** This node's open sockets, with the token that each was opened with. */
  sessions: ReadonlySet<{ tokenHash: string | null; connection: Connection }>;
  /** Each feature that shows a player's name adds what brings it up to date. */
  onRename: ((player: Player) => Promise<void>)[];
}

/** Only a nudge to look at the database, which nodes also do without it. */
export const TOKEN_REPLACED = nodeSubject('token-replaced');

const REMEMBERED_MS = 3_600_000;

/** Has every node close the sockets that were opened with these tokens. Publish `TOKEN_REPLACED` after the commit. */
export async function noteRevoked(db: Database, tokens: readonly { token_hash: string }[], at: number): Promise<void> {
  await sql`
    with forgotten as (
      delete from replaced_tokens where token_hash in (
        select token_hash from replaced_tokens where replaced_at < ${at - REMEMBERED_MS} for update skip locked
      )
    )
    insert into replaced_tokens select unnest(${tokens.map(({ token_hash }) => token_hash)}::text[]), ${at}::bigint
    on conflict do nothing`.execute(db);
}

/** Ends every token of a player whose row is locked, and leaves `successor` as the one hash that is stored. */
export async function revokeTokens(transaction: Database, id: string, successor: string, at: number): Promise<void> {
  const first = await transaction.selectFrom('players').select('token_hash').where('id', '=', id).execute();
  const extra = await transaction
    .deleteFrom('extra_tokens')
    .where('player_id', '=', id)
    .returning('token_hash')
    .execute();
  await transaction.updateTable('players').set({ token_hash: successor }).where('id', '=', id).execute();
  await noteRevoked(transaction, [...first, ...extra], at);
}

/** It takes both the old token and the key to work this out, and whoever took the old token has no key. */
const successorOf = (token: string, key: string): string =>
  createHmac('sha256', key).update(token).digest().toString('hex', 0, TOKEN_BYTES);

/** With a key, a repeat gets the same answer. With none, it is told that its token is dead. */
export async function replaceToken(
  { db, clock, bus }: Platform,
  oldToken: string,
  { key, keepRecovery = false }: TokenReplacement,
): Promise<Account> {
  const token = key === undefined ? newToken() : successorOf(oldToken, key);
  const player = await db.transaction().execute(async (transaction) => {
    const owner = await findAndLock(transaction, () => findByToken(transaction, oldToken));
    if (!owner) return findByToken(transaction, token);
    await revokeTokens(transaction, owner.id, hashToken(token), clock.now());
    // Whoever had the old token could have made the code, and would come back with it.
    if (!keepRecovery) await transaction.deleteFrom('recovery_codes').where('player_id', '=', owner.id).execute();
    return owner;
  });
  if (!player) throw new ApiError('bad-token');
  bus.publish(TOKEN_REPLACED, '');
  return { ...player, token };
}

/** Whoever had the old token must not go on seeing the hand through a socket that is already open. */
export async function closeReplacedSockets({ db, sessions }: PlayerNeeds): Promise<void> {
  if (sessions.size === 0) return;
  const rows = await db.selectFrom('replaced_tokens').select('token_hash').execute();
  const replaced = new Set<string | null>(rows.map((row) => row.token_hash));
  for (const session of sessions) if (replaced.has(session.tokenHash)) session.connection.close('bad-token');
}
