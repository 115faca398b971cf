import type { Database } from './tables.ts';

export const SIGNING_KEY = 'signing-key';

export const readSecret = async (db: Database, name: string): Promise<string | undefined> =>
  (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst())?.value;

/** Stores `value` unless the name has one already, and returns the one that stands, so that all nodes agree. */
export async function keepOnce(db: Database, name: string, value: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await readSecret(db, name)) ?? value;
}
