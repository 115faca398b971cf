import { type DestinationStream, type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { codeOf, messageOf } from './errors.ts';
import type { Settings } from './settings.ts';

export type { Logger };

// A database error carries its statement's parameters, which can hold a seed or a hand, so only these are logged.
const describeError = (error: unknown) => ({
  // A parser's message quotes the text.
  message: error instanceof SyntaxError ? 'Some text could not be parsed.' : messageOf(error),
  code: codeOf(error),
  stack: error instanceof Error ? error.stack?.match(/^ +at .*/gm)?.join('\n') : undefined,
});

// Tokens, seeds and keys are long runs of hex, and an error's message may quote one.
const hideSecrets = (line: string) => line.replace(/[0-9a-f]{32,}/gi, '[hidden]');

const terminal = () => pretty({ ignore: 'pid,hostname', singleLine: true, sync: true });

/** JSON lines for a collector, or plain lines for a terminal. */
export const createLog = ({ logLevel }: Pick<Settings, 'logLevel'>, destination?: DestinationStream): Logger =>
  pino(
    {
      level: logLevel,
      formatters: { level: (level) => ({ level }) },
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: describeError },
      hooks: { streamWrite: hideSecrets },
    },
    destination ?? (process.stdout.isTTY ? terminal() : undefined),
  );
