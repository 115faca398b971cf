import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { lastMigration, migrate } from '../migrations/migrate.ts';
import { messageOf, UserError } from '../platform/errors.ts';
import { readSettings, type Settings } from '../platform/settings.ts';
import { connectTo } from '../platform/storage/connect.ts';
import { isOutage } from '../platform/storage/errors.ts';
import type { Database } from '../platform/storage/tables.ts';

export interface DataFlag {
  data?: string;
}

/** `read` leaves the tables as they are, `change` brings them up to date, and `create` makes them if need be. */
type Access = 'read' | 'change' | 'create';

/** Runs a command's work on the database that `serve` would use. */
export async function withDatabase<Result>(
  { data }: DataFlag,
  access: Access,
  work: (db: Database, settings: Settings) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings(process.env, { data });
  const { databaseUrl, dataFolder } = settings;
  if (databaseUrl && data !== undefined) {
    throw new UserError('--data and DATABASE_URL name two databases. Leave out the one that you do not mean.');
  }
  if (access !== 'create' && !databaseUrl && !existsSync(join(dataFolder, 'postgres'))) {
    throw new UserError(`There is no database in ${dataFolder}. Name its folder with --data, or set DATABASE_URL.`);
  }
  const { db, close } = await connectTo(settings, 'command');
  try {
    if (access !== 'create') await lastMigration(db);
    if (access !== 'read') await migrate(db);
    return await work(db, settings);
  } catch (error) {
    if (!isOutage(error)) throw error;
    throw new UserError(`The database stopped answering (${messageOf(error)}). Run this again once it is back.`);
  } finally {
    await close();
  }
}
