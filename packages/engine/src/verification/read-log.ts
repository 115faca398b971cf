import { type LogFile, readLogFile } from '@ninelives/events';
import { RULES_VERSION } from '../rules/creation.ts';

/** Reads a log or a case file. Throws `UnreadableFile` for what is no log, or is too large or too new. */
export const readLog = (bytes: Uint8Array): LogFile => readLogFile(bytes, RULES_VERSION);
