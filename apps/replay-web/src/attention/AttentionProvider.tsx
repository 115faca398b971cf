import type { Attention } from '@ninelives/events';
import { createContext, type ReactNode, use, useCallback, useEffect } from 'react';
import { account, useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useFollowed } from '../api/useFollowed.ts';

const AttentionContext = createContext<Attention | null>(null);

/** Holds the one connection that tells a player what needs them. It also tells the server that they are here. */
export function AttentionProvider({ children }: { children: ReactNode }) {
  const token = useAccount()?.token;
  const state = useFollowed(useCallback(() => (token ? client.attention() : null), [token]));
  const you = state?.attention?.you;
  const [id, name] = [you?.id, you?.name];
  // A moderator, or another device, may have changed the name.
  useEffect(() => {
    const held = account.get();
    if (name && held && held.id === id && held.name !== name) account.set({ ...held, name });
  }, [id, name]);
  return <AttentionContext value={state?.attention ?? null}>{children}</AttentionContext>;
}

/** Null for a stranger, and until the server has first answered. */
export const useAttention = (): Attention | null => use(AttentionContext);

export const useIsModerator = (): boolean => typeof useAttention()?.queue === 'number';

export const useIsSuspended = (): boolean => Boolean(useAttention()?.sanctions.suspension);
