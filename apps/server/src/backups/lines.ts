import { plainBytes } from '../platform/plain-bytes.ts';

/** Far above any row, so that a file of some other kind is not read whole into memory. */
const MAX_LINE_LENGTH = 1024 * 1024;

/** The lines of a file, gzipped or not, without blank ones and whatever the line endings. */
export async function* linesOf(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of plainBytes(source)) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) yield line.trim();
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  if (rest.trim()) yield rest.trim();
}
