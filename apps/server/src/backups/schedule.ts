import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Chore } from '../platform/chore.ts';
import type { Platform } from '../platform/platform.ts';
import { connectTo } from '../platform/storage/connect.ts';
import { dump, type Writer } from './dump.ts';
import { writeBackupFile } from './file.ts';

const HOUR_MS = 3_600_000;
const RETRY_MS = 5 * 60_000;

// Windows allows no colon in a file's name.
const NAME = /^ninelives-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.jsonl\.gz(?:\.\d+\.partial)?$/;
const nameAt = (time: number) => `ninelives-${new Date(time).toISOString().replace(/:|\.\d+/g, '')}.jsonl.gz`;
const timeOf = (name: string) => Date.parse(name.replace(NAME, '$1T$2:$3:$4Z'));
const isPartial = (name: string) => name.endsWith('.partial');

type Node = Pick<Platform, 'db' | 'settings' | 'clock' | 'troubles' | 'log'>;

/** Oldest first. Other files are not ours, and one from the future was named by a wrong clock. */
const backupsIn = async (folder: string, now: number) =>
  (await readdir(folder)).filter((name) => NAME.test(name) && timeOf(name) <= now).sort();

/** A node gives up on a statement after seconds, so on Postgres a backup has a connection of its own. */
async function dumpPatiently(node: Node, write: Writer): Promise<void> {
  const own = node.settings.databaseUrl ? await connectTo(node.settings, 'command') : null;
  await dump({ ...node, db: own?.db ?? node.db }, write).finally(() => own?.close());
}

/** Returns when the next one is due. The folder says when the last was made, so a restart neither skips nor repeats one. */
export async function backUpIfDue(node: Node, folder: string, signal?: AbortSignal): Promise<number> {
  const { backupHours, backupsKept } = node.settings;
  const now = node.clock.now();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const found = await backupsIn(folder, now);
  const whole = found.filter((name) => !isPartial(name));
  const dueAt = timeOf(whole.at(-1) ?? nameAt(0)) + backupHours * HOUR_MS;
  if (now < dueAt) return dueAt;

  // A killed process leaves its partial file behind.
  for (const name of found.filter(isPartial)) await rm(join(folder, name), { force: true });
  const file = join(folder, nameAt(now));
  await dumpPatiently(node, (text) => writeBackupFile(file, text, signal));
  node.log.info({ file }, 'A backup was saved');
  const surplus = whole.slice(0, Math.max(0, whole.length + 1 - backupsKept));
  for (const name of surplus) await rm(join(folder, name), { force: true });
  return now + backupHours * HOUR_MS;
}

export function scheduledBackups(node: Node, folder: string): Chore {
  const { clock, troubles, log } = node;
  let dueAt = 0;
  return new Chore('backups', log, async (signal) => {
    if (clock.now() < dueAt) return;
    try {
      dueAt = await backUpIfDue(node, folder, signal);
      troubles.clear('backup', 'Backups are being saved again');
    } catch (error) {
      if (signal.aborted) return;
      dueAt = clock.now() + RETRY_MS;
      const message = 'The scheduled backup failed. Check that NINELIVES_BACKUP_FOLDER can be written and has room.';
      troubles.raise('backup', { message, stopsPlay: false }, error);
    }
  });
}
