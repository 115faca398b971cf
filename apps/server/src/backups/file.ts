import { createWriteStream, openSync, rmSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { messageOf, UserError } from '../platform/errors.ts';

/** It holds the signing key and live hands. */
const OWNER_ONLY = 0o600;

/** The file gets its name only once it is whole and on disk, so a failure leaves an earlier backup as it was. */
export async function writeBackupFile(file: string, text: AsyncIterable<string>, signal?: AbortSignal): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  const discard = () => rmSync(partial, { force: true });
  let isMade = false;
  try {
    const output = createWriteStream(partial, { fd: openSync(partial, 'wx', OWNER_ONLY) });
    isMade = true;
    process.on('exit', discard);
    await (file.endsWith('.gz')
      ? pipeline(text, createGzip(), output, { signal })
      : pipeline(text, output, { signal }));
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } catch (error) {
    if (isMade) discard();
    throw new UserError(`The backup to ${file} failed (${messageOf(error)}). Nothing was saved.`);
  } finally {
    process.off('exit', discard);
  }
}
