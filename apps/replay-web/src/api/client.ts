import { Client } from '@ninelives/client';
import { account } from '../account/account.ts';

/** A browser that blocks storage throws on the mere mention of it. */
function browserStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Speaks for whoever `account` holds, also when another tab changes that. */
export const client = new Client({ url: location.origin, token: account.get()?.token, storage: browserStorage() });

account.subscribe(() => client.setToken(account.get()?.token ?? null));
