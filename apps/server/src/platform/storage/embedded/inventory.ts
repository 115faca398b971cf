// A clean close lists the database's files, so that the next start can find damage before Postgres writes anything.
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as z from 'zod';

const INVENTORY = 'inventory.json';
const CONTROL = 'global/pg_control';
/** The folders of our tables, of Postgres's own, and of what says which transactions committed. */
const LISTED = ['base/5', 'global', 'pg_xact'];
/** A larger file is known by its size alone. Postgres checks each of its pages when it reads it. */
const MAX_SUMMED_BYTES = 1024 * 1024;

const inventorySchema = z.record(z.string(), z.string());

function fingerprint(file: string): string | undefined {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  return size > MAX_SUMMED_BYTES ? `${size}` : `${size} ${crc32(readFileSync(file))}`;
}

function readInventory(path: string): Record<string, string> {
  try {
    return inventorySchema.parse(JSON.parse(readFileSync(join(path, INVENTORY), 'utf8')));
  } catch {
    return {};
  }
}

export const discardInventory = (path: string): void => rmSync(join(path, INVENTORY), { force: true });

export function takeInventory(path: string): void {
  try {
    const files = LISTED.flatMap((folder) => readdirSync(join(path, folder)).map((name) => `${folder}/${name}`));
    const inventory = Object.fromEntries(files.map((file) => [file, fingerprint(join(path, file))]));
    writeFileSync(join(path, INVENTORY), JSON.stringify(inventory));
  } catch {
    // As on a full disk. The next start is then checked like one after a crash.
    discardInventory(path);
  }
}

/** The first file that is not as it was left. */
export function findChangedFile(path: string): string | undefined {
  const inventory = readInventory(path);
  const hasChanged = (file: string) => fingerprint(join(path, file)) !== inventory[file];
  // A changed control file means that a release with no inventory has run since, or damage that Postgres itself finds.
  if (hasChanged(CONTROL)) return undefined;
  return Object.keys(inventory).find(hasChanged);
}
