import type { Attention } from '@ninelives/events';
import { createContext, type ReactNode, use, useCallback } from 'react';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useFollowed } from '../api/useFollowed.ts';

const AttentionContext = createContext<Attention | null>(null);

/** Holds the one connection that tells a player what needs them. It also tells the server that they are here. */
export function AttentionProvider({ children }: { children: ReactNode }) {
  const token = useAccount()?.token;
  const state = useFollowed(useCallback(() => (token ? client.attention() : null), [token]));
  return <AttentionContext value={state?.attention ?? null}>{children}</AttentionContext>;
}

/** Null for a stranger, and until the server has first answered. */
export const useAttention = (): Attention | null => use(AttentionContext);
