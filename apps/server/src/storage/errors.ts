import { codeOf, messageOf } from '../commands/user-error.ts';

// SQLSTATE classes for a lost connection, a lack of resources and a shutdown, then Node's own network errors.
const PASSING_CODES = /^(08...|53...|57P0.|25006|E[A-Z_]{4,})$/;
// These come from `pg` with no code.
const PASSING_MESSAGES = /connection terminated|connection error|timeout exceeded|read timeout|not queryable/i;

/** Whether the database failed to answer, rather than answering that a statement was wrong. */
export const isOutage = (error: unknown): boolean =>
  PASSING_CODES.test(String(codeOf(error))) || PASSING_MESSAGES.test(messageOf(error));
