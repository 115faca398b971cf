import type { EventOf } from '@ninelives/events';
import {
  chainOf,
  commitmentOf,
  type Hmac,
  type Link,
  type MatchEvent,
  type SignatureCheck,
  sealText,
  type UnchainedEvent,
} from '@ninelives/events';
import { rulesetProblem } from '../editions/problems.ts';
import { choiceOf } from '../editions/ruleset.ts';
import { formatFor } from '../rules/creation.ts';
import { hasEnded, initialGame } from '../state/game.ts';
import { type Fault, fault, firstDifference } from './faults.ts';
import { isSigned } from './receipts.ts';
import { redecide } from './redecide.ts';

/** A match must be playable, and its ruleset must be what the edition, packs and house rules that it names come to. */
function creationFault(created: EventOf<'created'>): Fault | null {
  const choice = choiceOf(created);
  const problem = rulesetProblem(choice, created.seats);
  if (problem) return fault('illegal', 1, problem.message);
  const { format, ruleset } = created;
  const difference = firstDifference(formatFor(choice), { format, ruleset });
  return difference && fault('illegal', 1, difference);
}

type Log = readonly MatchEvent[];

/** The event in place `seq`, if it is there, has that number and is no older than the one before it. */
function eventAt(log: Log, seq: number): MatchEvent | Fault {
  const event = log[seq - 1];
  if (!event) return fault('cut-short', seq, `expected event ${seq}, found the end of the log`);
  if (event.seq !== seq) return fault('out-of-order', seq, { field: 'seq', expected: seq, found: event.seq });
  const earliest = log[seq - 2]?.at ?? 0;
  return event.at < earliest ? fault('time-reversed', seq, `expected ${earliest} or later, found ${event.at}`) : event;
}

/** Compares the log with the event that must stand in it, and then with that event's hash. */
function mismatch(log: Log, link: Link, decided: UnchainedEvent): Fault | null {
  const { seq } = decided;
  const found = eventAt(log, seq);
  if ('code' in found) return found;
  const expected = link(log[seq - 2]?.hash ?? '', decided);
  if (!firstDifference(expected, found)) return null;
  // A wrong type explains all else, and a wrong field explains a wrong hash.
  const { hash, ...fields } = found;
  const difference = firstDifference(decided.type, fields.type, 'type') ?? firstDifference(decided, fields);
  if (difference) return fault('wrong-outcome', seq, difference);
  return fault('bad-hash', seq, { field: 'hash', expected: expected.hash, found: hash });
}

function sealFault(log: Log, link: Link, match: string, last: MatchEvent, check: SignatureCheck): Fault | null {
  const seq = last.seq + 1;
  const seal = eventAt(log, seq);
  if ('code' in seal) return seal;
  if (seal.type !== 'sealed')
    return fault('wrong-outcome', seq, { field: 'type', expected: 'sealed', found: seal.type });
  const { key, signature } = seal;
  if (!isSigned(check, key, signature, sealText(match, last))) return fault('bad-signature', seq);
  return (
    mismatch(log, link, { seq, at: last.at, type: 'sealed', key, signature }) ??
    (log.length > seq ? fault('after-seal', seq + 1) : null)
  );
}

/** Deals and decides the match again from its seed and its moves, and stops at the first event that differs. */
export function firstFault(log: Log, mac: Hmac, check: SignatureCheck): Fault | null {
  const first = eventAt(log, 1);
  if ('code' in first) return first;
  if (first.type !== 'created')
    return fault('out-of-order', 1, { field: 'type', expected: 'created', found: first.type });
  const { hash: _, ...created } = first;
  if (created.seed === undefined) return fault('no-seed', 1);
  const promise = firstDifference(commitmentOf(created.seed), created.commitment, 'commitment');
  if (promise) return fault('bad-commitment', 1, promise);
  const unplayable = creationFault(created);
  if (unplayable) return unplayable;

  const link = chainOf(created.seed, mac);
  let step = { events: [created] as UnchainedEvent[], game: initialGame(created) };
  for (;;) {
    for (const decided of step.events) {
      const found = mismatch(log, link, decided);
      if (found) return found;
    }
    const { game } = step;
    if (hasEnded(game)) return sealFault(log, link, game.id, log[game.seq - 1] as MatchEvent, check);
    const event = eventAt(log, game.seq + 1);
    const next = 'code' in event ? event : redecide(game, event);
    if ('code' in next) return next;
    step = next;
  }
}
