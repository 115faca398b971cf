import { createReadStream } from 'node:fs';
import { MAX_FILE_BYTES } from '@ninelives/events';
import { UserError } from '../../platform/user-error.ts';
import { causeInWords, inputName } from '../log-input.ts';

/** The bytes of one log, and where they came from. */
export interface Piece {
  name: string;
  bytes: Buffer;
  isStreamed: boolean;
}

/** How each line of a stream of matches begins. It may follow a byte order mark. */
const STREAMED_MATCH = /^\s*\{\s?"summary"/;
const OPENING_BYTES = 32;

const isStream = (start: Buffer) => STREAMED_MATCH.test(start.toString('utf8', 0, OPENING_BYTES));

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (cause) {
    throw new UserError(`${inputName(file)}: ${causeInWords(cause)}`, { cause });
  }
}

/**
 * A stream of matches may be of any length, and is given a line at a time. Any other file is one log.
 * Reading stops at a piece that is over the size limit, which the log's reader then refuses.
 */
export async function* piecesOf(file: string): AsyncGenerator<Piece> {
  const name = inputName(file);
  let unread = Buffer.alloc(0);
  let lines = 0;
  for await (const chunk of chunksOf(file)) {
    unread = Buffer.concat([unread, chunk]);
    for (let end = unread.indexOf('\n'); end >= 0 && (lines > 0 || isStream(unread)); end = unread.indexOf('\n')) {
      const bytes = unread.subarray(0, end);
      unread = unread.subarray(end + 1);
      lines++;
      if (String(bytes).trim()) yield { name: `${name}, line ${lines}`, bytes, isStreamed: true };
    }
    if (unread.length > MAX_FILE_BYTES) break;
  }
  if (lines === 0) yield { name, bytes: unread, isStreamed: isStream(unread) };
  else if (String(unread).trim()) yield { name: `${name}, line ${lines + 1}`, bytes: unread, isStreamed: true };
}
