import type { Room } from '@ninelives/events';
import { clientError } from '../errors.ts';
import { randomHex } from '../random.ts';
import type { Records } from '../records/records.ts';

const ENTROPY_BYTES = 16;

/** Records the commitment of the room's next match, and only then lets `send` show the server entropy for it. */
export async function withEntropy(
  records: Records,
  { next, you }: Room,
  send: (entropy: string | undefined) => Promise<Room>,
): Promise<Room> {
  const known = records.get(next.id);
  if (known?.commitment && known.commitment !== next.commitment) throw clientError('commitment-changed');
  // The server keeps the first entropy that it gets, which may have come from another device.
  if (you.player === null || you.entropy !== null) return send(undefined);

  const entropy = (known?.player === you.player && known.entropy) || randomHex(ENTROPY_BYTES);
  records.updateAs(you.player, next.id, () => ({ commitment: next.commitment, entropy, entropyTaken: false }));
  const after = await send(entropy);
  // Left unset, it counts as taken if the player is dealt in.
  if (after.you.entropy === entropy) records.updateAs(you.player, next.id, () => ({ entropyTaken: undefined }));
  return after;
}
