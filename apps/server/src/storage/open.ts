import type { Settings } from '../node/settings.ts';
import { migrate } from './migrate.ts';
import type { Database } from './tables.ts';

export interface OpenDatabase {
  db: Database;
  close(): Promise<void>;
}

/** Connects to Postgres, or opens the embedded one, and brings its tables up to date. */
export async function openDatabase(settings: Pick<Settings, 'databaseUrl' | 'dataFolder'>): Promise<OpenDatabase> {
  const opened = settings.databaseUrl
    ? await (await import('./postgres.ts')).openPostgres(settings.databaseUrl)
    : await (await import('./embedded.ts')).openEmbedded(settings.dataFolder);
  try {
    await migrate(opened.db);
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}
