import { Client } from '@ninelives/client';
import { account } from '../account/account.ts';

/** In a browser that blocks storage, even reading `localStorage` throws. */
function browserStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Always has the token of `account`, also after another tab has changed it. */
export const client = new Client({ url: location.origin, token: account.get()?.token, storage: browserStorage() });

account.subscribe(() => client.setToken(account.get()?.token ?? null));
