import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { Kysely } from 'kysely';
import { codeOf, messageOf, UserError } from '../errors.ts';
import { TendedBackend } from './embedded/backend.ts';
import { findDamagedFile, findDamagedTable } from './embedded/damage.ts';
import { embeddedDialect } from './embedded/dialect.ts';
import { FULL_BYTES, freeBytes, inMegabytes, NEW_DATABASE_BYTES } from './embedded/disk.ts';
import { lockFolder } from './embedded/folder-lock.ts';
import { discardInventory, takeInventory } from './embedded/inventory.ts';
import { startPglite } from './embedded/pglite.ts';
import type { OpenDatabase, Tables } from './tables.ts';

/** Postgres's words for a fault of the machine, and not of the files. */
const NOT_DAMAGE = /permission denied|read-only file system|no space left|quota|too large|memory/i;

const damaged = (folder: string, cause: string) =>
  new UserError(
    `The data folder ${folder} is damaged (${cause}), and its data was left as it is. ` +
      'Put back a copy of the whole folder, or move it aside and run `ninelives restore BACKUP`.',
  );

const diskIsFull = (folder: string, cause: string) =>
  new UserError(`The disk of ${folder} is full (${cause}). Make room, or move the folder and name it with --data.`);

function requireRoom(folder: string, needed: number): void {
  const free = freeBytes(folder);
  if (free < needed) throw diskIsFull(folder, `${inMegabytes(free)} free, and ${inMegabytes(needed)} needed`);
}

/** Made under another name first, so that a start that is killed half-way leaves no broken database. */
async function initialise(folder: string, path: string): Promise<void> {
  if (existsSync(join(folder, 'PG_VERSION'))) {
    throw new UserError(`${folder} is the inside of a database. The data folder would be ${dirname(folder)}.`);
  }
  const unfinished = `${path}.new`;
  await rm(unfinished, { recursive: true, force: true });
  requireRoom(folder, NEW_DATABASE_BYTES + FULL_BYTES);
  await (await startPglite(unfinished)).close();
  await rename(unfinished, path);
}

async function startIfSound(folder: string, path: string): Promise<PGlite> {
  const damagedFile = findDamagedFile(path);
  if (damagedFile) throw damaged(folder, damagedFile);
  requireRoom(folder, FULL_BYTES);

  const pidFile = join(path, 'postmaster.pid');
  const hadPidFile = existsSync(pidFile);
  const pglite = await startPglite(path).catch(async (error) => {
    if (!hadPidFile) await rm(pidFile, { force: true });
    throw NOT_DAMAGE.test(messageOf(error)) ? error : damaged(folder, messageOf(error));
  });
  discardInventory(path);

  const damagedTable = await findDamagedTable(pglite).catch(messageOf);
  if (!damagedTable) return pglite;
  await pglite.close();
  throw damaged(folder, damagedTable);
}

export async function openEmbedded(folder: string): Promise<OpenDatabase> {
  let unlock = async () => {};
  try {
    // Private, since it holds the signing key and live hands.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
    const path = join(folder, 'postgres');
    if (!existsSync(path)) await initialise(folder, path);
    const backend = new TendedBackend(await startIfSound(folder, path), folder);
    const db = new Kysely<Tables>({ dialect: embeddedDialect(backend) });
    async function close(): Promise<void> {
      await db.destroy();
      // Kysely leaves alone a driver that it has never used.
      await backend.close();
      takeInventory(path);
    }
    return { db, close: () => close().finally(unlock) };
  } catch (error) {
    await unlock();
    if (error instanceof UserError) throw error;
    if (codeOf(error) === 'ENOSPC') throw diskIsFull(folder, messageOf(error));
    throw new UserError(`Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with --data.`);
  }
}
