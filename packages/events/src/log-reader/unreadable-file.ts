import { printable } from '../text.ts';

/** Why a file cannot be read at all. A code never changes, so that it can be translated. */
export type UnreadableCode =
  | 'empty'
  | 'too-large'
  | 'too-many-events'
  | 'bad-gzip'
  | 'bad-encoding'
  | 'not-json'
  | 'not-a-log'
  | 'bad-receipt'
  | 'newer-version';

/** The message is English, names the line if there is one, and is safe to print. */
export class UnreadableFile extends Error {
  readonly code: UnreadableCode;
  readonly line: number | null;

  constructor(code: UnreadableCode, cause: string, line: number | null = null) {
    super(printable(line === null ? cause : `line ${line}: ${cause}`));
    this.code = code;
    this.line = line;
  }
}
