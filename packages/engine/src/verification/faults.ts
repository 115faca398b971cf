import { canonicalJson, printable } from '@ninelives/events';

/** What can be wrong with a log. A code never changes, so that it can be translated. */
const FAULTS = {
  malformed: 'This is not a well-formed event',
  'cut-short': 'The log is cut short before its seal',
  'out-of-order': 'An event is missing, added or out of order',
  'no-seed': 'The seed is missing, as in the events that players are sent, so this is not the whole log',
  'bad-commitment': 'The seed is not the one that the server committed to',
  'time-reversed': 'Time runs backwards',
  'bad-hash': 'The event does not match its hash, so one of them was changed',
  uncalled: 'No move and no rule leads to this event',
  illegal: 'The rules refuse this',
  'early-clock': 'The clock acted before the deadline',
  'wrong-clock-move': 'The clock did not make the move that the rules give it',
  'bot-for-player': 'A bot moved for a player who was not away',
  'wrong-outcome': 'The seed and the moves lead to something else',
  'bad-signature': "The seal's signature is false",
  'after-seal': 'The log goes on after its seal',
  'wrong-signer': 'The log is sealed with another key',
  'bad-receipt': 'A receipt is false or belongs to another match, so it says nothing of this log',
  'broken-receipt': 'The log no longer holds what the server signed in a receipt',
  'other-commitment': 'The commitment is not the one that the server showed before you joined',
  'other-entropy': 'The deal does not use the entropy that you joined with',
  'lost-move': 'A move of yours that the server accepted is missing or changed',
  'other-history': 'The log differs from what you were sent in play',
  'two-faced': 'The server signed another history than the one that it showed you',
  'two-histories': 'One key has signed two histories of this match',
  'reused-seed': 'The seed of this match was used for another too',
} as const;

export type FaultCode = keyof typeof FAULTS;

/** The first thing wrong with a log. Its texts are safe to print. */
export interface Fault {
  code: FaultCode;
  /** The place in the log of the first bad event, counting from 1. */
  seq: number;
  /** An English sentence, with what was expected and what was found. */
  reason: string;
  /** The field at fault, such as `drawPile[3]`, with its two values as JSON. */
  field?: string;
  expected?: string;
  found?: string;
  /** In English, where no one field is at fault. */
  detail?: string;
}

interface Difference {
  field: string;
  expected: unknown;
  found: unknown;
}

const MAX_SHOWN = 200;

const clipped = (text: string) => printable(text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text);
const shown = (value: unknown) => (value === undefined ? 'nothing' : clipped(canonicalJson(value as object)));

export function fault(code: FaultCode, seq: number, detail?: Difference | string): Fault {
  if (detail === undefined) return { code, seq, reason: `${FAULTS[code]}.` };
  if (typeof detail === 'string') {
    const text = clipped(detail).replace(/\.$/, '');
    return { code, seq, reason: `${FAULTS[code]}: ${text}.`, detail: text };
  }
  const [field, expected, found] = [clipped(detail.field), shown(detail.expected), shown(detail.found)];
  const reason = `${FAULTS[code]}: expected ${field} to be ${expected}, found ${found}.`;
  return { code, seq, reason, field, expected, found };
}

const isComposite = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Where two JSON values first differ, or null if they are the same. */
export function firstDifference(expected: unknown, found: unknown, field = ''): Difference | null {
  if (expected === found) return null;
  if (!isComposite(expected) || !isComposite(found)) return { field, expected, found };
  const inner = (key: string) => (Array.isArray(expected) ? `${field}[${key}]` : field ? `${field}.${key}` : key);
  for (const key in expected) {
    const difference = expected[key] !== found[key] && firstDifference(expected[key], found[key], inner(key));
    if (difference) return difference;
  }
  for (const key in found) {
    if (expected[key] === undefined && found[key] !== undefined)
      return firstDifference(undefined, found[key], inner(key));
  }
  return null;
}
