import type { Invitation, Joined, Player, View } from '@ninelives/events';
import { clientError } from '../errors.ts';
import { type Http, route } from '../http/http.ts';
import { randomHex } from '../random.ts';
import type { Records } from './records.ts';

const ENTROPY_BYTES = 16;

/** Notes the server's commitment, and only then lets it see the entropy, so that it cannot fit the seed to that. */
export async function join(http: Http, records: Records, match: string | Invitation): Promise<number> {
  const id = typeof match === 'string' ? match : match.id;
  const [{ commitment, seat: held }, { id: player }] = await Promise.all([
    http.json<View>('GET', route`/api/matches/${id}`),
    http.json<Player>('GET', '/api/me'),
  ]);
  const known = records.get(id);
  const promised = [known?.commitment, typeof match === 'string' ? null : match.commitment];
  if (promised.some((earlier) => earlier && earlier !== commitment)) throw clientError('commitment-changed');
  if (held !== null) return held;

  // An unanswered join may yet count, so its entropy is sent again. That of a seat given up is public, and is not.
  const entropy = (known?.player === player && known.seat === null && known.entropy) || randomHex(ENTROPY_BYTES);
  records.updateAs(player, id, () => ({ commitment, entropy, entropyTaken: false, seat: null }));
  const call = { body: { entropy }, query: { confirm: 'entropy' }, repeatable: true };
  const { seat, entropyUsed = true } = await http.json<Joined>('POST', route`/api/matches/${id}/join`, call);
  records.updateAs(player, id, () => (entropyUsed ? { seat, entropy, entropyTaken: true } : { seat }));
  return seat;
}
