import type { Annotation, MatchEvent } from '@ninelives/events';
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';

const parseLines = <Entry>(text: string | null | undefined): Entry[] =>
  text?.split('\n').map((line) => JSON.parse(line)) ?? [];

/** A match's events and annotations beyond those that are held, read at one moment. */
export async function readMatch(
  db: Database,
  match: string,
  held = { events: 0, annotations: 0 },
): Promise<{ events: MatchEvent[]; annotations: Annotation[] }> {
  // As two texts, since a driver spends more on a row than on its bytes.
  const { rows } = await sql<{ events: string | null; annotations: string | null }>`
    select
      (select string_agg(body, chr(10) order by seq) from events
        where match_id = ${match} and seq > ${held.events}) as events,
      (select string_agg(body, chr(10) order by number) from annotations
        where match_id = ${match} and number > ${held.annotations}) as annotations`.execute(db);
  return { events: parseLines(rows[0]?.events), annotations: parseLines(rows[0]?.annotations) };
}

export async function readAnnotations(db: Database, match: string): Promise<Annotation[]> {
  const rows = await db
    .selectFrom('annotations')
    .select('body')
    .where('match_id', '=', match)
    .orderBy('number')
    .execute();
  return rows.map(({ body }) => JSON.parse(body));
}
