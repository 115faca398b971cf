// The client records the server's commitment before it sends entropy, so that the server cannot fit its seed to that.
import { clientError } from '../errors.ts';
import { randomHex } from '../random.ts';
import type { Records } from './records.ts';

const ENTROPY_BYTES = 16;

export const freshEntropy = (): string => randomHex(ENTROPY_BYTES);

export function requireSameCommitment(commitment: string, ...shownEarlier: (string | null | undefined)[]): void {
  if (shownEarlier.some((earlier) => earlier && earlier !== commitment)) throw clientError('commitment-changed');
}

/**
 * Records the commitment of a room's next match or of a tournament, and returns the entropy to send for it. There is
 * none if the server has the player's already: it keeps the first, which may have come from another device.
 */
export function entropyToSend(
  records: Records,
  { id, commitment }: { id: string; commitment: string },
  you: { player: string | null; entropy: string | null },
): { player: string; entropy: string } | null {
  const known = records.get(id);
  requireSameCommitment(commitment, known?.commitment);
  const { player } = you;
  if (player === null || you.entropy !== null) return null;
  const entropy = (known?.player === player && known.entropy) || freshEntropy();
  records.updateAs(player, id, () => ({ commitment, entropy, entropyTaken: false }));
  return { player, entropy };
}
