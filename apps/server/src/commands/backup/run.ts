import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { printable } from '@ninelives/events';
import { dump, type Writer } from '../../backups/dump.ts';
import { writeBackupFile } from '../../backups/file.ts';
import type { Heading } from '../../backups/format.ts';
import { dumpFromServer } from '../../backups/live.ts';
import { messageOf, UserError } from '../../platform/errors.ts';
import { readSettings } from '../../platform/settings.ts';
import { type DataFlag, withDatabase } from '../database.ts';
import { progressLine } from '../progress.ts';
import { exitOnSignals } from '../signals.ts';
import { contentsInWords } from '../words.ts';

async function writeToPipe(text: AsyncIterable<string>): Promise<void> {
  await pipeline(text, process.stdout, { end: false }).catch((error) => {
    throw new UserError(`The backup was cut short (${messageOf(error)}). Do not keep what reached the pipe.`);
  });
}

async function requireFree(file: string, force = false): Promise<void> {
  const existing = await stat(file).catch(() => null);
  if (existing && !existing.isFile()) throw new UserError(`${file} is not a file. Name a file, or - for a pipe.`);
  if (existing && !force) throw new UserError(`${file} exists. Choose another name, or replace it with --force.`);
}

async function backUp(flags: DataFlag, write: Writer): Promise<Heading[]> {
  const { databaseUrl, dataFolder } = readSettings(process.env, flags);
  const progress = progressLine('Backing up');
  try {
    const fromServer = databaseUrl ? null : await dumpFromServer(dataFolder, write, progress.show);
    return (
      fromServer ?? (await withDatabase(flags, 'read', (db, settings) => dump({ db, settings }, write, progress.show)))
    );
  } finally {
    progress.clear();
  }
}

export async function run(file: string, flags: DataFlag & { force?: boolean }): Promise<void> {
  const isPiped = file === '-';
  if (!isPiped) await requireFree(file, flags.force);
  else if (process.stdout.isTTY) throw new UserError('A backup holds secrets. Send it to a file or a pipe.');

  exitOnSignals();
  const headings = await backUp(flags, isPiped ? writeToPipe : (text) => writeBackupFile(file, text));
  console.error(`Backed up${isPiped ? '' : ` to ${printable(file)}`} (${contentsInWords(headings)}).`);
  if (process.env.NINELIVES_SIGNING_KEY)
    console.error('NINELIVES_SIGNING_KEY is not in the backup. Keep a copy of it too.');
}
