import { sql } from 'kysely';
import type { Database } from './tables.ts';

/** SQL_ASCII keeps whatever bytes it is given, so it holds UTF-8 too. */
const HOLD_EVERY_NAME = ['UTF8', 'SQL_ASCII'];

/** A sentence for the operator if the database cannot store every script, and otherwise null. */
export async function encodingProblem(db: Database): Promise<string | null> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding ?? '';
  if (HOLD_EVERY_NAME.includes(encoding)) return null;
  return (
    `The database's encoding is ${encoding}, which cannot hold every player's name. ` +
    'Make one with `createdb --encoding UTF8 --locale C --template template0 NAME`, and move any data by backup and restore.'
  );
}
