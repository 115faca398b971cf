import { type Fault, fault, firstDifference, fold, readLog, type Verification, verifyLog } from '@ninelives/engine';
import type { EventOf, LogFile, MatchEvent } from '@ninelives/events';
import type { PlayerRecord } from '../records/record.ts';

type Log = readonly MatchEvent[];
type MoveFields = Pick<EventOf<'passed'>, 'seat' | 'by' | 'move' | 'moveId'>;

const isMove = (event: MatchEvent): event is MatchEvent & MoveFields => 'move' in event;

function commitmentFault([created]: Log, { match, commitment }: PlayerRecord): Fault | null {
  const { match: id, commitment: found } = created as EventOf<'created'>;
  const difference = firstDifference({ match, commitment: commitment ?? found }, { match: id, commitment: found });
  return difference && fault('other-commitment', 1, difference);
}

function entropyFault(log: Log, { entropy, seat, head }: PlayerRecord): Fault | null {
  // A join that was never confirmed may rightly be missing, and a seat is final only once it has been dealt to.
  if (entropy === null || seat === null) return null;
  const dealt = log.slice(0, head?.seq ?? 0).find(({ type }) => type === 'dealt');
  const joins = log.filter((event) => event.type === 'joined');
  const found = (dealt ? fold(log).seats[seat] : joins.find((joined) => joined.entropy === entropy))?.entropy;
  const difference = firstDifference(entropy, found ?? undefined, 'entropy');
  return difference && fault('other-entropy', dealt?.seq ?? 1, difference);
}

function moveFault(log: Log, { seat, moves }: PlayerRecord): Fault | null {
  for (const { id, prompt, move, seq } of moves) {
    const upToAnswer = log.slice(0, seq);
    const event = upToAnswer.filter(isMove).findLast(({ moveId }) => moveId === id);
    if (!event)
      return fault('lost-move', Math.min(seq, log.length), { field: 'move', expected: move, found: undefined });
    const asked = upToAnswer.filter((logged) => logged.type === 'asked').findLast((open) => open.seq < event.seq);
    const difference = firstDifference(
      { seat: seat ?? event.seat, by: 'player', prompt, move },
      { seat: event.seat, by: event.by, prompt: asked?.prompt, move: event.move },
    );
    if (difference) return fault('lost-move', event.seq, difference);
  }
  return null;
}

function headFault(log: Log, { head }: PlayerRecord): Fault | null {
  const difference = head && firstDifference(head.hash, log[head.seq - 1]?.hash, `the hash of event ${head.seq}`);
  return difference && fault('other-history', Math.min(head.seq, log.length), difference);
}

/** Verifies a log, and then holds it against what the player kept, which a forger with the server's key cannot mend. */
export function checkLog(log: LogFile, record: PlayerRecord | null, key?: string): Verification {
  const verification = verifyLog(log, { key, receipts: record?.receipts });
  if (!verification.sound || !record) return verification;
  for (const check of [commitmentFault, entropyFault, moveFault, headFault]) {
    const found = check(log.events, record);
    if (found) return { sound: false, ...found };
  }
  return verification;
}

export const checkLogText = (text: string, record: PlayerRecord | null, key?: string): Verification =>
  checkLog(readLog(new TextEncoder().encode(text)), record, key);
