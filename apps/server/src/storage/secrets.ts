import type { Database } from './tables.ts';

/** Stores `value` unless the name has one already, and returns the one that stands, so that all nodes agree. */
export async function keepOnce(db: Database, name: string, value: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
}
