import { codeOf, messageOf } from '../user-error.ts';

// SQLSTATEs for a lost connection, a lack of resources, a shutdown or cancellation, a standby, a lock that was not
// granted and a deadlock; then the system's errors, but not Node's own ERR_ ones, which are bugs.
const PASSING_CODES = /^(08...|53...|57...|25006|55P03|40P01|E(?!RR_)[A-Z_]{4,})$/;
// These come from `pg` with no code.
const PASSING_MESSAGES =
  /connection terminated|connection error|timeout exceeded|read timeout|not queryable|driver has already been destroyed/i;

export const DISK_FULL = '53100';

/** Whether the database failed to answer, rather than answering that a statement was wrong. */
export const isOutage = (error: unknown): boolean =>
  PASSING_CODES.test(String(codeOf(error))) || PASSING_MESSAGES.test(messageOf(error));
