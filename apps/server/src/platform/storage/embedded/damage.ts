import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { findChangedFile } from './inventory.ts';

/** PGlite takes a folder without the first for a new one. Tools that copy or pack files often drop the empty ones. */
const REQUIRED = [
  'PG_VERSION',
  'postgresql.conf',
  'global/pg_control',
  'global/pg_filenode.map',
  'base/5/PG_VERSION',
  'base/5/pg_filenode.map',
  'pg_commit_ts',
  'pg_logical/mappings',
  'pg_logical/snapshots',
  'pg_multixact/members',
  'pg_multixact/offsets',
  'pg_notify',
  'pg_replslot',
  'pg_subtrans',
  'pg_tblspc',
  'pg_twophase',
  'pg_wal',
  'pg_xact',
];

const isEmptyFile = (file: string) => statSync(file).isFile() && statSync(file).size === 0;

/** What is wrong with a database's files, found by reading alone. */
export function findDamagedFile(path: string): string | undefined {
  const missing = REQUIRED.find((name) => !existsSync(join(path, name)));
  if (missing) return `postgres/${missing} is missing`;
  const empty = REQUIRED.find((name) => isEmptyFile(join(path, name)));
  if (empty) return `postgres/${empty} is empty`;
  if (!/^\d+\s*$/.test(readFileSync(join(path, 'PG_VERSION'), 'utf8'))) return 'postgres/PG_VERSION is garbled';
  if (!readdirSync(join(path, 'pg_wal')).some((name) => /^[0-9A-F]{24}$/.test(name))) {
    return 'postgres/pg_wal has no log';
  }
  if (readdirSync(join(path, 'pg_xact')).length === 0) return 'postgres/pg_xact is empty';
  const changed = findChangedFile(path);
  return changed && `postgres/${changed} is ${existsSync(join(path, changed)) ? 'not as it was left' : 'missing'}`;
}

/**
 * After a crash there is no inventory, and only Postgres knows which files it should have. A unique index is a B-tree,
 * which has one page until its table gets a row. Other kinds of index may start with more.
 */
export async function findDamagedTable(pglite: PGlite): Promise<string | undefined> {
  const { rows } = await pglite.query<{ file: string }>(`
    select file from pg_class, pg_relation_filepath(oid) as file, pg_stat_file(file, true)
    where relpersistence = 'p' and file is not null and (
      size is null
      or relnamespace = 'public'::regnamespace and (
        size < relpages * 8192::bigint
        or size = 0 and exists (
          select from pg_index where indrelid = pg_class.oid and indisunique and pg_relation_size(indexrelid) > 8192
        )
      )
    ) limit 1`);
  return rows[0] && `postgres/${rows[0].file} is missing or cut short`;
}
