import { type Fault, fault, firstDifference } from '@ninelives/engine';
import type { EventOf, MatchEvent } from '@ninelives/events';
import type { PlayerRecord } from '../records/record.ts';
import type { CheckNotice } from './notices.ts';

type Log = readonly MatchEvent[];

const joinsOf = (log: Log, player: string | null) =>
  log.filter((event) => event.type === 'joined').filter((joined) => joined.player === player);

export function commitmentFault([created]: Log, { match, commitment }: PlayerRecord): Fault | null {
  const { match: id, commitment: found } = created as EventOf<'created'>;
  const difference = firstDifference({ match, commitment: commitment ?? found }, { match: id, commitment: found });
  return difference && fault('other-commitment', 1, difference);
}

/** Entropy that the server took must be in the log, though the player may have left and joined again since. */
export function entropyFault(
  log: Log,
  { player, entropy, seat, entropyTaken = seat !== null }: PlayerRecord,
): Fault | null {
  const joins = joinsOf(log, player);
  if (entropy === null || !entropyTaken || joins.some((joined) => joined.entropy === entropy)) return null;
  const last = joins.at(-1);
  return fault('other-entropy', last?.seq ?? 1, { field: 'entropy', expected: entropy, found: last?.entropy });
}

export function joinedElsewhere(log: Log, { player, entropy }: PlayerRecord, seat: number | null): CheckNotice[] {
  const last = joinsOf(log, player).at(-1);
  const wasDealtIn = seat !== null && log.some(({ type }) => type === 'dealt');
  const isOther = wasDealtIn && entropy !== null && last && last.entropy !== entropy;
  return isOther ? [{ code: 'joined-elsewhere', seq: last.seq }] : [];
}
