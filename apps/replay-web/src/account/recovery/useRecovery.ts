import type { Recovery } from '@ninelives/events';
import { useCallback } from 'react';
import { client } from '../../api/client.ts';
import { type Query, useQuery } from '../../api/useQuery.ts';
import { useAccount } from '../account.ts';

/** The player's way back, or null if they have none. Replacing the token can cancel it, so a new token asks again. */
export function useRecovery(): Query<Recovery | null> {
  const token = useAccount()?.token;
  return useQuery(useCallback(async () => (token ? client.accounts.recovery() : null), [token]));
}
