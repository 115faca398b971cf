import type { Invitation, Joined, Player, View } from '@ninelives/events';
import { type Http, route } from '../http/http.ts';
import { freshEntropy, requireSameCommitment } from './entropy.ts';
import type { Records } from './records.ts';

/** Takes a seat, and records the commitment and the entropy that went with it. */
export async function join(http: Http, records: Records, match: string | Invitation): Promise<number> {
  const id = typeof match === 'string' ? match : match.id;
  const [{ commitment, seat: held }, { id: player }] = await Promise.all([
    http.json<View>('GET', route`/api/matches/${id}`),
    http.json<Player>('GET', '/api/me'),
  ]);
  const known = records.get(id);
  requireSameCommitment(commitment, known?.commitment, typeof match === 'string' ? null : match.commitment);
  if (held !== null) return held;

  // An unanswered join may yet count, so its entropy is sent again. A seat that was given up has shown
  // its entropy to everyone, so that is never used again.
  const entropy = (known?.player === player && known.seat === null && known.entropy) || freshEntropy();
  records.updateAs(player, id, () => ({ commitment, entropy, entropyTaken: false, seat: null }));
  const call = { body: { entropy }, query: { confirm: 'entropy' }, repeatable: true };
  const { seat, entropyUsed = true } = await http.json<Joined>('POST', route`/api/matches/${id}/join`, call);
  records.updateAs(player, id, () => (entropyUsed ? { seat, entropy, entropyTaken: true } : { seat }));
  return seat;
}
