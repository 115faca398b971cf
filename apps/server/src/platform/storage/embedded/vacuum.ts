import { sql } from 'kysely';
import type { Database } from '../tables.ts';

/** Small and often, since nothing else runs meanwhile. A table that is only added to needs no vacuum. */
const VACUUM_AFTER_DEAD_ROWS = 2000;

interface Due {
  name: string;
  needs_vacuum: boolean;
  needs_analysis: boolean;
}

/** What autovacuum would do, one table at a time. */
export async function vacuumAndAnalyse(db: Database, signal?: AbortSignal): Promise<void> {
  await sql`select pg_stat_force_next_flush()`.execute(db);
  // The counts of changes are lost when the process is killed, so growth is read from the file's size too.
  const { rows } = await sql<Due>`
    select * from (
      select oid::regclass::text as name,
        pg_stat_get_dead_tuples(oid) > ${VACUUM_AFTER_DEAD_ROWS} as needs_vacuum,
        case when relnamespace = 'public'::regnamespace then
          pg_stat_get_mod_since_analyze(oid) > 500 + reltuples / 2 or pg_relation_size(oid) / 8192 > 10 + relpages * 2
        else false end as needs_analysis
      from pg_class where relkind = 'r'
    ) as tables where needs_vacuum or needs_analysis`.execute(db);
  for (const { name, needs_vacuum, needs_analysis } of rows) {
    if (signal?.aborted) return;
    // Files never shrink, so that a short one is a sure sign of damage.
    if (needs_vacuum) await sql`vacuum (truncate false) ${sql.raw(name)}`.execute(db);
    if (needs_analysis) await sql`analyze ${sql.raw(name)}`.execute(db);
  }
}
