import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** Far above any row, so that a file of some other kind is not read whole into memory. */
const MAX_LINE_LENGTH = 1024 * 1024;

type Bytes = AsyncIterable<Buffer>;

/** The first two bytes as hex, and all of the bytes still to read. */
async function peek(source: Bytes): Promise<[string, Bytes]> {
  const chunks = source[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < 2) {
    const { done, value } = await chunks.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* all() {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return [start.toString('hex', 0, 2), all()];
}

/** PowerShell's `>` saves UTF-16. */
const ENCODINGS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** The lines of a file, gzipped or not, without blank ones and whatever the line endings. */
export async function* linesOf(source: Bytes): AsyncGenerator<string> {
  let [start, bytes] = await peek(source);
  // A failure reaches the reader through the stream.
  if (start === '1f8b') [start, bytes] = await peek(pipeline(Readable.from(bytes), createGunzip(), () => {}));

  const decoder = new TextDecoder(ENCODINGS[start] ?? 'utf-8');
  let rest = '';
  for await (const chunk of bytes) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) yield line.trim();
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  if (rest.trim()) yield rest.trim();
}
