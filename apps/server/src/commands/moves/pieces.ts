import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { MAX_FILE_BYTES } from '@ninelives/events';
import * as z from 'zod';
import { codeOf, UserError } from '../../platform/errors.ts';
import { peek, plainBytes } from '../../platform/plain-bytes.ts';
import { causeInWords, inputName } from '../log-input.ts';

/** The bytes of one log, and where they came from. */
export interface Piece {
  name: string;
  bytes: Buffer;
  isStreamed: boolean;
}

interface Part {
  line: number;
  /** A character for each byte. */
  text: string;
}

const LINE_END = /\r\n|\n|\r(?=[^\n])/;
/** How the server begins a streamed match. It may follow the bytes of a byte order mark. */
const STREAMED_MATCH = /^(\xef\xbb\xbf)?\s*\{\s*"summary"/;
const streamedSchema = z.object({ summary: z.object({}), events: z.array(z.unknown()) });

function isStreamedMatch({ text }: Part): boolean {
  try {
    return STREAMED_MATCH.test(text) || streamedSchema.safeParse(JSON.parse(text.replace(/^\xef\xbb\xbf/, ''))).success;
  } catch {
    return false;
  }
}

/** Each line that is not blank, or each object that is pretty-printed. It stops at one that is over the size limit. */
async function* partsOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Part> {
  let [unread, line] = ['', 0];
  let open: Part | undefined;
  for await (const chunk of chunks) {
    const lines = (unread + chunk.toString('latin1')).split(LINE_END);
    unread = lines.pop() ?? '';
    for (const text of lines) {
      line++;
      if (open) open.text += `${text}\n`;
      else if (/^(\xef\xbb\xbf)?\{$/.test(text)) open = { line, text: `${text}\n` };
      else if (text.trim()) yield { line, text };
      if (open && text === '}') {
        yield open;
        open = undefined;
      }
    }
    if (unread.length + (open?.text.length ?? 0) > MAX_FILE_BYTES) break;
  }
  if (open) yield { ...open, text: open.text + unread };
  else if (unread.trim()) yield { line: line + 1, text: unread };
}

/** Bytes that cannot be unpacked are left to the log's reader, which says why. */
async function isStream(head: Buffer): Promise<boolean> {
  try {
    for await (const part of partsOf(plainBytes(Readable.from([head])))) return isStreamedMatch(part);
  } catch {}
  return false;
}

/** A stream of matches may be of any length, and is given a match at a time. Any other file is one log. */
export async function* piecesOf(file: string): AsyncGenerator<Piece> {
  const name = inputName(file);
  const input = file === '-' ? process.stdin : createReadStream(file);
  try {
    const [head, bytes] = await peek(input, MAX_FILE_BYTES + 1);
    if (!(await isStream(head))) return yield { name, bytes: head, isStreamed: false };
    for await (const { line, text } of partsOf(plainBytes(bytes))) {
      yield { name: `${name}, line ${line}`, bytes: Buffer.from(text, 'latin1'), isStreamed: true };
    }
  } catch (cause) {
    const problem = String(codeOf(cause)).startsWith('Z_')
      ? 'the gzip data is damaged or incomplete'
      : causeInWords(cause);
    throw new UserError(`${name}: ${problem}`, { cause });
  } finally {
    input.destroy();
  }
}
