import type { Kysely } from 'kysely';

/**
 * Each feature adds its own tables to this interface, in its `tables.ts`.
 * Times are `bigint` epoch milliseconds, which both databases are set up to return as numbers.
 */
export interface Tables {
  secrets: { name: string; value: string };
  /** When each node last wrote its row. */
  nodes: { id: string; seen_at: number; is_on_bus: boolean };
  /** One row. The name keeps this database's nodes apart from others on the same bus. */
  deployment: { name: string };
}

export type Database = Kysely<Tables>;

export interface OpenDatabase {
  db: Database;
  close(): Promise<void>;
  /** While writes are held, each fails at once as an outage. Reads go on. */
  holdWrites?(isHolding: boolean): void;
}

/** A node gives up on a statement that hangs, while a command takes as long as it needs. */
export type Purpose = 'node' | 'command';
