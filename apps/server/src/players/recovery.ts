// A way back into an account: a code that can be written down, and that signs in any device.
import { randomInt } from 'node:crypto';
import {
  type Account,
  type Player,
  RECOVERY_CODE_LENGTH,
  RECOVERY_CODE_LETTERS,
  type Recovery,
  tidyRecoveryCode,
} from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { MAX_EXTRA_TOKENS } from '../platform/limits/limits.ts';
import type { Platform } from '../platform/platform.ts';
import type { Database } from '../platform/storage/tables.ts';
import { findAndLock, hashToken, newToken } from './accounts.ts';
import { noteRevoked } from './tokens.ts';

type Node = Pick<Platform, 'db' | 'clock'>;

const randomLetter = () => RECOVERY_CODE_LETTERS[randomInt(RECOVERY_CODE_LETTERS.length)];
const inGroups = (code: string) => code.replace(/(.{4})(?=.)/g, '$1-');

export async function readRecovery(db: Database, player: string): Promise<Recovery | null> {
  const made = db.selectFrom('recovery_codes').select(['made_at as madeAt', 'by_admin as byAdmin']);
  return (await made.where('player_id', '=', player).executeTakeFirst()) ?? null;
}

/** Gives the player that `find` finds a new code in place of any other. Undefined if it finds nobody. */
export function makeRecoveryCode(
  { db, clock }: Node,
  find: (db: Database) => Promise<Player | undefined>,
  { byAdmin }: Pick<Recovery, 'byAdmin'>,
): Promise<(Player & { code: string }) | undefined> {
  return db.transaction().execute(async (transaction) => {
    const player = await findAndLock(transaction, () => find(transaction));
    if (!player) return undefined;
    const code = Array.from({ length: RECOVERY_CODE_LENGTH }, randomLetter).join('');
    const row = { player_id: player.id, code_hash: hashToken(code), by_admin: byAdmin, made_at: clock.now() };
    await transaction
      .insertInto('recovery_codes')
      .values(row)
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet(row))
      .execute();
    return { ...player, code: inGroups(code) };
  });
}

const findByCode = (db: Database, typed: string): Promise<Player | undefined> =>
  db
    .selectFrom('recovery_codes')
    .innerJoin('players', 'players.id', 'recovery_codes.player_id')
    .select(['id', 'name'])
    .where('code_hash', '=', hashToken(tidyRecoveryCode(typed)))
    .executeTakeFirst();

/** Gives one more device a token. The code and the other devices go on working, so this may be repeated. */
export function recover({ db, clock }: Node, code: string): Promise<Account> {
  return db.transaction().execute(async (transaction) => {
    const player = await findAndLock(transaction, () => findByCode(transaction, code));
    if (!player) throw new ApiError('wrong-code');
    const [token, at] = [newToken(), clock.now()];
    const tokens = transaction.selectFrom('extra_tokens').select('token_hash').where('player_id', '=', player.id);
    const oldest = tokens.orderBy('created_at', 'desc').offset(MAX_EXTRA_TOKENS - 1);
    const dropping = transaction.deleteFrom('extra_tokens').where('token_hash', 'in', oldest);
    await noteRevoked(transaction, await dropping.returning('token_hash').execute(), at);
    await transaction
      .insertInto('extra_tokens')
      .values({ token_hash: hashToken(token), player_id: player.id, created_at: at })
      .execute();
    return { ...player, token };
  });
}
