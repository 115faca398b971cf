import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Kysely } from 'kysely';
import { PGliteDialect } from 'kysely-pglite-dialect';
import { messageOf, UserError } from '../user-error.ts';
import { lockFolder } from './folder-lock.ts';
import type { OpenDatabase, Tables } from './tables.ts';

/** Made under another name first, so that a start that is killed half-way leaves no broken database. */
async function initialise(path: string): Promise<void> {
  const unfinished = `${path}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, path);
}

export async function openEmbedded(folder: string): Promise<OpenDatabase> {
  let unlock = async () => {};
  try {
    // Private, since it holds the signing key and live hands.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
    const path = join(folder, 'postgres');
    if (!existsSync(path)) await initialise(path);
    const db = new Kysely<Tables>({ dialect: new PGliteDialect(await PGlite.create(path)) });
    return { db, close: () => db.destroy().finally(unlock) };
  } catch (error) {
    await unlock();
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with --data.`);
  }
}
