import { stored, useStored } from '../../storage/stored.ts';
import { useAccount } from '../account.ts';
import { useRecovery } from './useRecovery.ts';

/** The player who has said "not now" in this browser. */
const declinedBy = stored('way-back-declined', (found) => (typeof found === 'string' ? found : null));

export interface RecoveryOffer {
  onMade(): void;
  decline(): void;
}

/** Null unless the player is known to have no way back, and has not declined one. */
export function useRecoveryOffer(): RecoveryOffer | null {
  const player = useAccount()?.id;
  const { data: recovery, reload } = useRecovery();
  const hasDeclined = useStored(declinedBy) === player;
  if (!player || recovery !== null || hasDeclined) return null;
  return { onMade: reload, decline: () => declinedBy.set(player) };
}
