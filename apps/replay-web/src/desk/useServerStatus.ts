import { type ServerStatus, USUAL_STATUS } from '@ninelives/events';
import { useCallback } from 'react';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { useAttention } from '../attention/AttentionProvider.tsx';

const STRANGERS_ASK_EVERY_MS = 10_000;

/** What the operator has set. A player is told on their connection, and a stranger, who has none, keeps asking. */
export function useServerStatus(): ServerStatus {
  const isStranger = useAccount() === null;
  const attention = useAttention();
  const ask = useCallback(async () => (isStranger ? client.desk.status() : undefined), [isStranger]);
  const asked = useQuery(ask, isStranger ? STRANGERS_ASK_EVERY_MS : undefined).data;
  return asked ?? attention?.server ?? USUAL_STATUS;
}
