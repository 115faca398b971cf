// Which old matches may be deleted, and their deletion. The database checks the weightiest of these reasons itself.
import type { EditionId, Status } from '@ninelives/events';
import { type RawBuilder, sql } from 'kysely';
import type { Database, Tables } from '../platform/storage/tables.ts';

const hasRowIn = (table: keyof Tables, condition = sql`true`) =>
  sql`exists (select from ${sql.table(table)} where match_id = matches.id and ${condition})`;

/** Why a match is kept however old it is. The first that holds is the one that is given. */
const REASONS = {
  rated: hasRowIn('results', sql`rated`),
  disputed: hasRowIn('disputes'),
  moderated: hasRowIn('moderation_acts'),
  'part of a tournament': hasRowIn('annotations', sql`type = 'tournament'`),
  'with notes': hasRowIn('notebooks'),
  'shown as an example': sql`starts_with(matches.id, 'example-')`,
  'not yet counted': sql`
    ${hasRowIn('untallied_matches')}
    or matches.id in (select summary ->> 'match' from rooms where summary ->> 'match' is not null)`,
  'followed by an open rematch': sql`matches.id in (
    select body::json ->> 'match' from heads join annotations using (match_id) where live and type = 'follows'
  )`,
};

export type ReasonToKeep = keyof typeof REASONS;

export interface OldMatch {
  id: string;
  edition: EditionId;
  status: Status;
  ended_at: number;
  kept: ReasonToKeep | null;
}

const reasonToKeep: RawBuilder<ReasonToKeep | null> = sql`case ${sql.join(
  Object.entries(REASONS).map(([reason, holds]) => sql`when ${holds} then ${sql.lit(reason)}`),
  sql` `,
)} end`;

/** The matches that ended before `time`, the oldest first. */
export async function findOldMatches(db: Database, time: number): Promise<OldMatch[]> {
  const { rows } = await sql<OldMatch>`
    select id, edition, status, ended_at, ${reasonToKeep} as kept from matches
    where ended_at < ${time} order by ended_at, id`.execute(db);
  return rows;
}

/** Events go first, since their trigger looks at the match's head and results. */
const ROWS_OF_A_MATCH = [
  'events',
  'annotations',
  'refused_moves',
  'results',
  'match_players',
  'quick_lobbies',
  'heads',
] as const satisfies (keyof Tables)[];

/** Deletes those of the matches that still have no reason to be kept, all or none. Returns how many. */
export function pruneMatches(db: Database, candidates: readonly string[], at: number): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    // From here on nobody can dispute a match or write a note on it unseen.
    await sql`lock table disputes, notebooks in share mode`.execute(transaction);
    await sql`select from heads where match_id = any (${candidates}) order by match_id for update`.execute(transaction);
    await sql`select set_config('ninelives.pruning', 'on', true)`.execute(transaction);
    const field = (name: string, seq: RawBuilder<unknown>) =>
      sql`(select body::json ->> ${sql.lit(name)} from events where match_id = matches.id and seq = ${seq})`;
    const { rows } = await sql<{ match_id: string }>`
      insert into pruned_matches
      select matches.id, ${field('commitment', sql`1`)}, ${field('hash', sql`heads.seq`)}, ${at}::bigint
      from matches join heads on heads.match_id = matches.id
      where matches.id = any (${candidates}) and ${reasonToKeep} is null
      returning match_id`.execute(transaction);

    const ids = rows.map(({ match_id }) => match_id);
    for (const table of ROWS_OF_A_MATCH) {
      await sql`delete from ${sql.table(table)} where match_id = any (${ids})`.execute(transaction);
    }
    await sql`delete from matches where id = any (${ids})`.execute(transaction);
    return ids.length;
  });
}
