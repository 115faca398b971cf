import {
  type MatchEvent,
  portableSignatureCheck,
  type Receipt,
  receiptText,
  type SignatureCheck,
} from '@ninelives/events';
import { type Fault, fault } from './faults.ts';

/** A key that is no point of the curve makes some checks throw, and has signed nothing. */
export function isSigned(check: SignatureCheck, key: string, signature: string, text: string): boolean {
  try {
    return check(key, signature, text);
  } catch {
    return false;
  }
}

/** Whether the receipt was signed by the key that it names. */
export const isGenuineReceipt = (receipt: Receipt, check: SignatureCheck = portableSignatureCheck): boolean =>
  isSigned(check, receipt.key, receipt.signature, receiptText(receipt.match, receipt));

/** Checks a receipt against a log that is sound in itself. One hash vouches for every event up to it. */
export function receiptFault(events: readonly MatchEvent[], receipt: Receipt, check: SignatureCheck): Fault | null {
  const [created, sealed] = [events[0], events.at(-1)];
  if (created?.type !== 'created' || sealed?.type !== 'sealed') return fault('cut-short', events.length + 1);
  const seq = Math.min(receipt.seq, events.length);
  if (receipt.match !== created.match || !isGenuineReceipt(receipt, check)) return fault('bad-receipt', seq);
  const found = events[receipt.seq - 1]?.hash;
  if (found !== receipt.hash) {
    return fault('broken-receipt', seq, { field: `the hash of event ${receipt.seq}`, expected: receipt.hash, found });
  }
  if (receipt.key === sealed.key) return null;
  return fault('wrong-signer', sealed.seq, { field: 'key', expected: receipt.key, found: sealed.key });
}
