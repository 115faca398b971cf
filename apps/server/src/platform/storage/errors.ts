import { codeOf, messageOf } from '../errors.ts';
import type { Trouble } from '../troubles.ts';

export const READ_ONLY = '25006';
export const DISK_FULL = '53100';
export const LOCK_NOT_GRANTED = '55P03';

// SQLSTATEs for a lost connection, a lack of resources, a shutdown or cancellation, a standby, a lock that was not
// granted and a deadlock; then the system's errors, but not Node's own ERR_ ones, which are bugs.
const PASSING_CODES = /^(08...|53...|57...|25006|55P03|40P01|E(?!RR_)[A-Z_]{4,})$/;
// These come from `pg` with no code.
const PASSING_MESSAGES =
  /connection terminated|connection error|timeout exceeded|read timeout|not queryable|driver has already been destroyed/i;

/** Whether the database failed to answer, rather than answering that a statement was wrong. */
export const isOutage = (error: unknown): boolean =>
  PASSING_CODES.test(String(codeOf(error))) || PASSING_MESSAGES.test(messageOf(error));

const CAUSES: Readonly<Record<string, string>> = {
  [READ_ONLY]: 'The database is read-only. After a failover, its address must lead to the primary.',
  [LOCK_NOT_GRANTED]: 'Commits to the database are waiting. Look for an absent synchronous standby, or a long lock.',
  [DISK_FULL]: "The database's disk is full.",
  '53300': 'The database has no connection to spare.',
  '42501': "The database's user lacks a privilege on Nine Lives' tables.",
};

/** What a failed write means for the operator. The error's own words are left to the log, since anyone may read this. */
export function troubleOf(error: unknown): Trouble {
  const otherwise = isOutage(error)
    ? 'The database is not answering.'
    : 'The database refuses writes; the log says why.';
  return { message: CAUSES[String(codeOf(error))] ?? otherwise, stopsPlay: true };
}
