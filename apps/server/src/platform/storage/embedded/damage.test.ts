import { createHash } from 'node:crypto';
import { cp, mkdtemp, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startTestNode } from '../../../../test/nodes.ts';
import { createStorage } from '../../../../test/storage.ts';
import { openEmbedded } from '../embedded.ts';

const HOW_TO_RESTORE = /is damaged \(.+\).*ninelives restore/;

let storage;
let keyFile;
beforeAll(async () => {
  storage = await createStorage();
  const node = await startTestNode(storage.env);
  keyFile = (await sql`select pg_relation_filepath('secrets') as file`.execute(node.services.db)).rows[0].file;
  await node.stop();
});
afterAll(() => storage.remove());

async function copyOfFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'ninelives-damaged-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(storage.env.NINELIVES_DATA, folder, { recursive: true });
  return { folder, inside: (name) => join(folder, 'postgres', name) };
}

async function contentsOf(folder) {
  const hash = createHash('sha1');
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    hash.update(name);
    if ((await stat(join(folder, name))).isFile()) hash.update(await readFile(join(folder, name)));
  }
  return hash.digest('hex');
}

const remove = (path) => rm(path, { recursive: true });
const garble = async (file) => writeFile(file, (await readFile(file)).fill(7, 0, 64));
const emptyEach = async (folder) => {
  for (const name of await readdir(folder)) if (name.startsWith('0')) await truncate(join(folder, name));
};

it.each([
  ['lacks PG_VERSION', () => 'PG_VERSION', remove],
  ['has an empty PG_VERSION', () => 'PG_VERSION', truncate],
  ['lost an empty folder on its way through an archive', () => 'pg_tblspc', remove],
  ['has a garbled control file', () => 'global/pg_control', garble],
  ['has lost its log', () => 'pg_wal', emptyEach],
  ['has lost its record of commits', () => 'pg_xact', emptyEach],
  ["lacks the signing key's table", () => keyFile, remove],
  ["has the signing key's table garbled", () => keyFile, garble],
])('a folder that %s is refused, and not a byte of it changes', async (_, name, harm) => {
  const { folder, inside } = await copyOfFolder();
  await harm(inside(name()));
  const before = await contentsOf(folder);

  await expect(openEmbedded(folder)).rejects.toThrow(HOW_TO_RESTORE);

  expect(await contentsOf(folder)).toBe(before);
});

it.each([
  ['missing', remove],
  ['empty', truncate],
])('a table that is %s is found with no inventory too, as after a crash', async (_, harm) => {
  const { folder, inside } = await copyOfFolder();
  await remove(inside('inventory.json'));
  await harm(inside(keyFile));

  await expect(openEmbedded(folder)).rejects.toThrow(`postgres/${keyFile} is missing or cut short`);
});

it('a sound folder opens, even with an inventory that another release has outdated', async () => {
  const { folder, inside } = await copyOfFolder();
  const outdated = await readFile(inside('inventory.json'));
  const first = await openEmbedded(folder);
  await first.db.insertInto('secrets').values({ name: 'later', value: 'kept' }).execute();
  await first.close();
  await writeFile(inside('inventory.json'), outdated);

  const { db, close } = await openEmbedded(folder);

  expect(await db.selectFrom('secrets').select('value').execute().finally(close)).toContainEqual({ value: 'kept' });
});

it('the inside of a database is not taken for a new data folder', async () => {
  const { folder, inside } = await copyOfFolder();

  await expect(openEmbedded(inside(''))).rejects.toThrow(`The data folder would be ${folder}.`);
});
