import type { Kysely } from 'kysely';

/**
 * Each feature adds its own tables to this interface, in its `tables.ts`.
 * Times are `bigint` epoch milliseconds, which both databases are set up to return as numbers.
 */
export interface Tables {
  secrets: { name: string; value: string };
}

export type Database = Kysely<Tables>;

export interface OpenDatabase {
  db: Database;
  close(): Promise<void>;
}

/** A node gives up on a statement that hangs, while a command takes as long as it needs. */
export type Purpose = 'node' | 'command';
