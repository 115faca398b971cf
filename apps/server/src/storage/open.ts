import type { Settings } from '../node/settings.ts';
import { migrate } from './migrate.ts';
import type { Database } from './tables.ts';

export interface OpenDatabase {
  db: Database;
  close(): Promise<void>;
}

async function migrated(opened: OpenDatabase): Promise<OpenDatabase> {
  try {
    await migrate(opened.db);
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}

/** A node gives up on a statement that hangs, while a command takes as long as it needs. */
export type Purpose = 'node' | 'command';

/** Connects to Postgres, or opens the embedded one, and brings its tables up to date. */
export async function openDatabase(
  { databaseUrl, dataFolder }: Pick<Settings, 'databaseUrl' | 'dataFolder'>,
  purpose: Purpose = 'command',
): Promise<OpenDatabase> {
  if (!databaseUrl) return migrated(await (await import('./embedded.ts')).openEmbedded(dataFolder));
  const { openPostgres } = await import('./postgres.ts');
  const patient = await migrated(await openPostgres(databaseUrl, 'command'));
  if (purpose === 'command') return patient;
  await patient.close();
  return openPostgres(databaseUrl, purpose);
}
