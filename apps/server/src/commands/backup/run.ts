import { createWriteStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { printable } from '@ninelives/events';
import { dump } from '../../backups/dump.ts';
import { messageOf, UserError } from '../../platform/user-error.ts';
import { type DataFlag, withDatabase } from '../database.ts';
import { progressLine } from '../progress.ts';
import { contentsInWords } from './summary.ts';

/** It holds the signing key and live hands. */
const OWNER_ONLY = 0o600;

/** The file gets its name only once it is whole and on disk, so a failure leaves an earlier backup as it was. */
async function writeFile(file: string, text: AsyncIterable<string>): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    const output = createWriteStream(partial, { flags: 'wx', mode: OWNER_ONLY });
    await (file.endsWith('.gz') ? pipeline(text, createGzip(), output) : pipeline(text, output));
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new UserError(`The backup to ${file} failed (${messageOf(error)}). Nothing was saved.`);
  }
}

async function writeToPipe(text: AsyncIterable<string>): Promise<void> {
  await pipeline(text, process.stdout, { end: false }).catch((error) => {
    throw new UserError(`The backup was cut short (${messageOf(error)}). Check what reads the pipe.`);
  });
}

async function requireFree(file: string, force = false): Promise<void> {
  const existing = await stat(file).catch(() => null);
  if (existing && !existing.isFile()) throw new UserError(`${file} is not a file. Name a file, or - for a pipe.`);
  if (existing && !force) throw new UserError(`${file} exists. Choose another name, or replace it with --force.`);
}

export async function run(file: string, flags: DataFlag & { force?: boolean }): Promise<void> {
  const isPiped = file === '-';
  if (!isPiped) await requireFree(file, flags.force);
  else if (process.stdout.isTTY) throw new UserError('A backup holds secrets. Send it to a file or a pipe.');

  await withDatabase(flags, 'read', async (db, { signingKey }) => {
    const progress = progressLine('Backing up');
    const write = (text: AsyncIterable<string>) => (isPiped ? writeToPipe(text) : writeFile(file, text));
    const headings = await dump(db, write, progress.show).finally(progress.clear);
    console.error(`Backed up${isPiped ? '' : ` to ${printable(file)}`} (${contentsInWords(headings)}).`);
    if (signingKey) console.error('NINELIVES_SIGNING_KEY is not in the backup. Keep a copy of it too.');
  });
}
