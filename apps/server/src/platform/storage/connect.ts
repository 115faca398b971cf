import type { Settings } from '../settings.ts';
import type { OpenDatabase, Purpose } from './tables.ts';

export type Place = Pick<Settings, 'databaseUrl' | 'dataFolder'>;

/** Connects to Postgres, or opens the embedded one. */
export const connectTo = async ({ databaseUrl, dataFolder }: Place, purpose: Purpose): Promise<OpenDatabase> =>
  databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl, purpose)
    : (await import('./embedded.ts')).openEmbedded(dataFolder);
