import type { Settings } from '../node/settings.ts';
import { migrate } from './migrate.ts';
import type { Database } from './tables.ts';

export interface OpenDatabase {
  db: Database;
  close(): Promise<void>;
}

type Place = Pick<Settings, 'databaseUrl' | 'dataFolder'>;

/** A node gives up on a statement that hangs, while a command takes as long as it needs. */
export type Purpose = 'node' | 'command';

/** Connects to Postgres, or opens the embedded one. */
export const connectTo = async ({ databaseUrl, dataFolder }: Place, purpose: Purpose): Promise<OpenDatabase> =>
  databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl, purpose)
    : (await import('./embedded.ts')).openEmbedded(dataFolder);

/** Opens the database for a node, with its tables brought up to date. */
export async function openDatabase(place: Place): Promise<OpenDatabase> {
  // A migration may take long, and so may waiting for another node's.
  const patient = await connectTo(place, 'command');
  try {
    await migrate(patient.db);
  } catch (error) {
    await patient.close();
    throw error;
  }
  if (!place.databaseUrl) return patient;
  await patient.close();
  return connectTo(place, 'node');
}
