import { RULES_VERSION } from '@ninelives/engine';
import { LOG_FORMAT, type MatchEvent } from '@ninelives/events';
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';

const eventsOf = (db: Database, match: string) => db.selectFrom('events').where('match_id', '=', match);

/** The log's lines after `after`. One statement reads them, so they end with a whole move. */
export async function readLines(db: Database, match: string, after = 0): Promise<string[]> {
  // As one text, since a driver spends more on a row than on its bytes.
  const { log } = await eventsOf(db, match)
    .select(sql<string | null>`string_agg(body, chr(10) order by seq)`.as('log'))
    .where('seq', '>', after)
    .executeTakeFirstOrThrow();
  return log?.split('\n') ?? [];
}

export const parseLine = (line: string): MatchEvent => JSON.parse(line);

export const readEvents = async (db: Database, match: string, after = 0): Promise<MatchEvent[]> =>
  (await readLines(db, match, after)).map(parseLine);

/** The events up to `last`. */
export async function readOpening(db: Database, match: string, last: number): Promise<MatchEvent[]> {
  const rows = await eventsOf(db, match).select('body').where('seq', '<=', last).orderBy('seq').execute();
  return rows.map(({ body }) => parseLine(body));
}

export const readLine = async (db: Database, match: string, seq: number): Promise<string | undefined> =>
  (await eventsOf(db, match).select('body').where('seq', '=', seq).executeTakeFirst())?.body;

/** What makes a move the same move when it is sent again. */
export const moveKeyOf = (seat: number, prompt: number, id: string): string => JSON.stringify([seat, prompt, id]);

/** The `seq` with which this move was accepted, if it was. */
export const findAcceptance = async (db: Database, match: string, moveKey: string): Promise<number | undefined> =>
  (await eventsOf(db, match).select('seq').where('move_key', '=', moveKey).executeTakeFirst())?.seq;

export const readHeads = (db: Database, matches: readonly string[]) =>
  db
    .selectFrom('heads')
    .select(['match_id', 'seq', 'annotations'])
    .where(sql<boolean>`match_id = any (${matches})`)
    .execute();

/** Matches in which something was due before `time`, but for those of a newer release. */
export async function findOverdue(db: Database, time: number, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('heads')
    .select('match_id')
    .where(sql<boolean>`live`)
    .where('due_at', '<', time)
    .where('format', '<=', LOG_FORMAT)
    .where('rules', '<=', RULES_VERSION)
    .orderBy('due_at')
    .limit(limit)
    .execute();
  return rows.map((row) => row.match_id);
}
