import {
  type Fault,
  fault,
  firstDifference,
  fold,
  readLog,
  receiptFault,
  redact,
  seatOfPlayer,
  verifyLog,
} from '@ninelives/engine';
import { type LogFile, type MatchEvent, portableSignatureCheck } from '@ninelives/events';
import { type PlayerRecord, wasAtTable } from '../records/record.ts';
import { Digests } from '../records/showing.ts';
import type { PlayerVerification } from './notices.ts';
import { commitmentFault, entropyFault, joinedElsewhere } from './own-joining.ts';
import { moveFault, movesFromElsewhere } from './own-moves.ts';

type Log = readonly MatchEvent[];

function receiptsFault(log: Log, { receipts }: PlayerRecord): Fault | null {
  const faults = receipts.map((receipt) => receiptFault(log, receipt, portableSignatureCheck));
  // A key may be replaced while a match is in play. The history is the same then, and the new key gets a notice.
  return faults.find((found) => found && found.code !== 'wrong-signer') ?? null;
}

function headFault(log: Log, { head }: PlayerRecord): Fault | null {
  const difference = head && firstDifference(head.hash, log[head.seq - 1]?.hash, `the hash of event ${head.seq}`);
  return difference && fault('other-history', Math.min(head.seq, log.length), difference);
}

function shownFault(log: Log, { shown = [] }: PlayerRecord): Fault | null {
  for (const showing of shown) {
    const due = new Digests().extend(log.map((event) => redact(event, showing.seat)));
    if (!due.startWith(showing)) return fault('other-history', due.partingFrom(showing));
  }
  return null;
}

/** Verifies a log, and then holds it against what the player kept, which a forger with the server's key cannot mend. */
export function checkLog(file: LogFile, record: PlayerRecord | null, key?: string): PlayerVerification {
  const verification = verifyLog(file, { key });
  if (!verification.sound || !record) return verification;

  const log = file.events;
  const seat = record.player === null ? record.seat : seatOfPlayer(fold(log), record.player);
  for (const check of [commitmentFault, entropyFault, moveFault, shownFault, headFault, receiptsFault]) {
    const found = check(log, record, seat);
    if (found) return { sound: false, ...found };
  }
  // A device that was never at the table sent none of the moves, so a notice of that would tell nothing.
  if (!wasAtTable(record, log.length)) return verification;
  const notices = [...joinedElsewhere(log, record, seat), ...movesFromElsewhere(log, record, seat)];
  return notices.length > 0 ? { ...verification, notices } : verification;
}

export const checkLogText = (text: string, record: PlayerRecord | null, key?: string): PlayerVerification =>
  checkLog(readLog(new TextEncoder().encode(text)), record, key);
