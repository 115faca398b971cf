import { type Account, accountSchema } from '@ninelives/events';
import { stored, useStored } from '../storage/stored.ts';
import { announced } from '../ui/announced.ts';

export const account = stored<Account | null>('account', (found) => accountSchema.safeParse(found).data ?? null);

/** The player who uses this browser, or null before they have given a name. */
export const useAccount = (): Account | null => useStored(account);

/** The player's name in the room or at the table on the screen. It has a number if someone there had it first. */
export const [useGoingBy, useNameHere] = announced<string>();
