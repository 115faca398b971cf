import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { encodingOf, isGzip } from '@ninelives/events';

/** A file's bytes as UTF-8, though it may be gzipped, or in UTF-16 as Windows PowerShell saves a command's output. */
export async function* plainBytes(head: Buffer, rest: AsyncIterable<Buffer> | Buffer[]): AsyncGenerator<Buffer> {
  async function* whole() {
    yield head;
    yield* rest;
  }
  // A failure reaches the loop below, so the callback has nothing to do.
  const chunks: AsyncIterable<Buffer> = isGzip(head) ? pipeline(whole, createGunzip(), () => {}) : whole();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}
