import {
  eventProblem,
  type Hmac,
  type LogFile,
  type MatchEvent,
  portableHmac,
  portableSignatureCheck,
  type Receipt,
  refuseNewer,
  type SignatureCheck,
} from '@ninelives/events';
import { RULES_VERSION } from '../rules/creation.ts';
import { type Fault, fault } from './faults.ts';
import { receiptFault } from './receipts.ts';
import { firstFault } from './walk.ts';

export interface VerifyOptions {
  /** The key that must have sealed the log. Without it, a sound log may be anyone's work. */
  key?: string;
  /** What the server signed earlier, and the log must still hold. */
  receipts?: readonly Receipt[];
  /** Faster stand-ins for the portable HMAC and Ed25519. */
  hmac?: Hmac;
  checkSignature?: SignatureCheck;
}

/** `key` is the one that sealed the log. */
export type Verification = { sound: true; key: string } | ({ sound: false } & Fault);

function wellFormedPart(values: readonly unknown[]): LogFile {
  refuseNewer(values[0], RULES_VERSION);
  const log: LogFile = { events: [], damage: null, lines: [], receipts: [] };
  for (const value of values) {
    const problem = eventProblem(value);
    if (problem !== null) return { ...log, damage: { code: 'malformed', problem } };
    log.events.push(value as MatchEvent);
  }
  return log;
}

/**
 * Checks the commitment, the chain and the seal, and deals and decides the whole match again. It takes what
 * `readLog` gives, or a list of events that need not be trusted. A log from a newer version throws `UnreadableFile`.
 */
export function verifyLog(log: LogFile | readonly unknown[], options: VerifyOptions = {}): Verification {
  const { events, damage, receipts } = 'events' in log ? log : wellFormedPart(log);
  const { hmac = portableHmac, checkSignature = portableSignatureCheck } = options;

  let found = firstFault(events, hmac, checkSignature);
  if (damage && (!found || found.seq > events.length)) found = fault(damage.code, events.length + 1, damage.problem);
  if (found) return { sound: false, ...found };

  const { key, seq } = events.at(-1) as Extract<MatchEvent, { type: 'sealed' }>;
  if (options.key !== undefined && options.key !== key) {
    found = fault('wrong-signer', seq, { field: 'key', expected: options.key, found: key });
  }
  for (const receipt of [...receipts, ...(options.receipts ?? [])].sort((one, other) => one.seq - other.seq)) {
    found ??= receiptFault(events, receipt, checkSignature);
  }
  return found ? { sound: false, ...found } : { sound: true, key };
}
