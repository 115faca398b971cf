import { connectTo, type Place } from '../platform/storage/connect.ts';
import type { OpenDatabase } from '../platform/storage/tables.ts';
import { migrate } from './migrate.ts';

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
