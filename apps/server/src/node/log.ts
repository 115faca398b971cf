import { type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { codeOf, messageOf } from '../commands/user-error.ts';
import type { Settings } from './settings.ts';

export type { Logger };

// A database error carries its statement's parameters, which can hold a seed or a hand, so only these are logged.
const describeError = (error: unknown) => ({
  message: messageOf(error),
  code: codeOf(error),
  stack: error instanceof Error ? error.stack : undefined,
});

/** JSON lines for a collector, or plain lines for a terminal. */
export const createLog = ({ logLevel }: Pick<Settings, 'logLevel'>): Logger =>
  pino(
    { level: logLevel, serializers: { err: describeError } },
    process.stdout.isTTY ? pretty({ ignore: 'pid,hostname', singleLine: true, sync: true }) : undefined,
  );
