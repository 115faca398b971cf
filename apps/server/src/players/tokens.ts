import type { Account, Player } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import { nodeSubject } from '../platform/bus/bus.ts';
import type { Connection } from '../platform/http/connection.ts';
import type { Platform } from '../platform/platform.ts';
import { hashToken, newToken } from './accounts.ts';

export interface PlayerNeeds extends Platform {
  /** This node's open sockets, with the token that each was opened with. */
  sessions: ReadonlySet<{ tokenHash: string | null; connection: Connection }>;
  /** Each feature that shows a player's name adds what brings it up to date. */
  onRename: ((player: Player) => Promise<void>)[];
}

/** Only a nudge to look at the database, which nodes also do without it. */
export const TOKEN_REPLACED = nodeSubject('token-replaced');

const REMEMBERED_MS = 3_600_000;

/** Of two requests with the same token one gets the new token, and the other is told that its own is dead. */
export async function replaceToken({ db, clock, bus }: Platform, oldToken: string): Promise<Account> {
  const token = newToken();
  const { rows } = await sql<{ id: string; name: string }>`
    with replaced as (
      update players set token_hash = ${hashToken(token)} where token_hash = ${hashToken(oldToken)} returning id, name
    ),
    noted as (insert into replaced_tokens select ${hashToken(oldToken)}::text, ${clock.now()}::bigint from replaced),
    forgotten as (delete from replaced_tokens where replaced_at < ${clock.now() - REMEMBERED_MS})
    select * from replaced`.execute(db);
  const [player] = rows;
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
