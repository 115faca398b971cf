import type { MatchEvent } from '@ninelives/events';
import type { PlayerRecord } from './record.ts';

/** Moves the record on to the last of `events`, unless they contradict it: then the old hash is the evidence. */
export function witness({ head }: PlayerRecord, seat: number, events: readonly MatchEvent[]): Partial<PlayerRecord> {
  const last = events.at(-1);
  const followsOn = head === null || events[head.seq - 1]?.hash === head.hash;
  return last && followsOn ? { seat, head: { seq: last.seq, hash: last.hash } } : {};
}
