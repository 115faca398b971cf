import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    /** What is left of a pruned match: the commitment to its seed, and the hash of its seal. */
    pruned_matches: { match_id: string; commitment: string; hash: string; pruned_at: number };
  }
}

/** An older release's tables, which an audit reads as they are, have no record of pruning. */
export const canBePruned = async (db: Database): Promise<boolean> =>
  (await sql`select 1 where to_regclass('pruned_matches') is not null`.execute(db)).rows.length > 0;

export const isPruned = async (db: Database, match: string): Promise<boolean> =>
  (await db.selectFrom('pruned_matches').select('match_id').where('match_id', '=', match).execute()).length > 0;

export const readPruned = async (db: Database) =>
  (await canBePruned(db)) ? db.selectFrom('pruned_matches').select(['match_id', 'commitment']).execute() : [];
