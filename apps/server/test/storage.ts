import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { createDatabase } from './services/postgres.ts';

const modules = fileURLToPath(new URL('../../../node_modules', import.meta.url));

/** PGlite takes seconds to make an empty database, so that is done once and copied. It holds none of our tables. */
async function emptyPglite() {
  const { version } = JSON.parse(await readFile(join(modules, '@electric-sql/pglite/package.json'), 'utf8'));
  const template = join(modules, '.cache', `empty-pglite-${version}`);
  if (existsSync(template)) return template;
  await mkdir(join(modules, '.cache'), { recursive: true });
  const unfinished = await mkdtemp(`${template}-`);
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, template).catch(() => rm(unfinished, { recursive: true }));
  return template;
}

/** Empty storage as environment variables: a data folder, or with `servers` a database of its own and NATS. */
export async function createStorage(servers = null) {
  if (servers) {
    const { url, drop } = await createDatabase(servers.postgresUrl);
    return { env: { DATABASE_URL: url, NATS_URL: servers.natsUrl }, remove: drop };
  }
  const folder = await mkdtemp(join(tmpdir(), 'ninelives-data-'));
  await cp(await emptyPglite(), join(folder, 'postgres'), { recursive: true });
  return { env: { NINELIVES_DATA: folder }, remove: () => rm(folder, { recursive: true, force: true }) };
}
