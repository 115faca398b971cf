// Guesses at recovery codes are counted in the database, so that neither another node nor a restart gives more.
import { sql } from 'kysely';
import { WRONG_RECOVERIES_PER_ADDRESS } from '../platform/limits/limits.ts';
import type { Platform } from '../platform/platform.ts';
import { hashToken } from './accounts.ts';

type Node = Pick<Platform, 'db' | 'clock'>;

const { max, timeWindow } = WRONG_RECOVERIES_PER_ADDRESS;

/** Pays for a guess before it is tried, so that many at once gain nothing. Returns 0, or else the seconds to wait. */
export async function payForGuess({ db, clock }: Node, address: string): Promise<number> {
  const now = clock.now();
  await db.deleteFrom('recovery_guesses').where('ends_at', '<=', now).execute();
  const { guesses, ends_at } = await db
    .insertInto('recovery_guesses')
    .values({ address_hash: hashToken(address), guesses: 1, ends_at: now + timeWindow })
    .onConflict((conflict) =>
      conflict.column('address_hash').doUpdateSet({ guesses: sql`recovery_guesses.guesses + 1` }),
    )
    .returning(['guesses', 'ends_at'])
    .executeTakeFirstOrThrow();
  if (guesses <= max) return 0;
  await refundGuess({ db, clock }, address);
  return Math.max(1, Math.ceil((ends_at - now) / 1000));
}

export async function refundGuess({ db }: Node, address: string): Promise<void> {
  const own = db.updateTable('recovery_guesses').where('address_hash', '=', hashToken(address));
  await own.set({ guesses: sql`guesses - 1` }).execute();
}
