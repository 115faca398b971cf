import { randomHex } from '@ninelives/client';
import { client } from '../api/client.ts';
import { stored } from '../storage/stored.ts';
import { account } from './account.ts';

/** Kept from before the request until its answer has come, so that a lost answer can be asked for again. */
const pendingKey = stored('token-key', (found) => (typeof found === 'string' ? found : null));

export const isReplacementPending = (): boolean => pendingKey.get() !== null;

export async function replaceToken(options: { keepRecovery: boolean }): Promise<void> {
  const key = pendingKey.get() ?? randomHex(24);
  pendingKey.set(key);
  account.set(await client.replaceToken({ ...options, key }));
  pendingKey.set(null);
}
