import { type Account, accountSchema } from '@ninelives/events';
import { stored, useStored } from '../storage/stored.ts';

export const account = stored<Account | null>('account', (found) => accountSchema.safeParse(found).data ?? null);

/** The player who uses this browser, or null before they have given a name. */
export const useAccount = (): Account | null => useStored(account);
