import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { encodingOf, isGzip } from '@ninelives/events';

type Bytes = AsyncIterable<Buffer>;

/** The first `size` bytes or more, as far as there are any, and then all of the bytes from the start. */
export async function peek(source: Bytes, size: number): Promise<[Buffer, Bytes]> {
  const chunks = source[Symbol.asyncIterator]();
  const first: Buffer[] = [];
  for (let read = 0; read < size; ) {
    const { done, value } = await chunks.next();
    if (done) break;
    first.push(value);
    read += value.length;
  }
  const head = Buffer.concat(first);
  async function* all() {
    yield head;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return [head, all()];
}

/** A file's bytes as UTF-8, though it may be gzipped, or in UTF-16 as Windows PowerShell saves a command's output. */
export async function* plainBytes(source: Bytes): AsyncGenerator<Buffer> {
  let [head, bytes] = await peek(source, 2);
  // A failure reaches the reader through the stream, so the callback has nothing to do.
  if (isGzip(head))
    [head, bytes] = await peek(
      pipeline(Readable.from(bytes), createGunzip(), () => {}),
      2,
    );

  const decoder = new TextDecoder(encodingOf(head));
  for await (const chunk of bytes) {
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}
