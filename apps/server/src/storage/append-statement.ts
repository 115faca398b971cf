import { dueAt, type Game } from '@ninelives/engine';
import type { EventType, MatchEvent } from '@ninelives/events';
import { sql } from 'kysely';
import { summaryClauses } from './summaries.ts';
import type { Database } from './tables.ts';

/** Events to add to a match, on condition that its log still ends just before the first of them. */
export interface Append {
  /** The whole state after the events. */
  game: Game;
  events: readonly MatchEvent[];
  /** Each event as its line of the log. */
  lines: readonly string[];
  /** For the last event of each player's move, by `seq`. */
  moveKeys: ReadonlyMap<number, string>;
}

const CHANGES_LISTS = new Set<EventType>(['created', 'joined', 'unseated', 'dealt', 'sealed']);

// JSON escapes both of these characters, so neither occurs in a line or in a move's key.
const ROW_BREAK = '\n';
const FIELD_BREAK = '\t';

const eventRows = ({ game, events, lines, moveKeys }: Append) =>
  events.map(({ seq }, index) => [game.id, seq, lines[index], moveKeys.get(seq) ?? ''].join(FIELD_BREAK));

const headRow = ({ game, events }: Append) => ({
  match_id: game.id,
  seq: game.seq,
  base_seq: game.seq - events.length,
  due_at: dueAt(game),
  format: game.format,
  rules: game.rules,
});

/**
 * Writes appends to different matches in one autocommit statement, so that a frozen node holds no locks.
 * Returns the ids of the matches whose condition held; the others are left as they were.
 */
export async function writeAppends(db: Database, appends: readonly Append[]): Promise<Set<string>> {
  const relisted = appends.filter(({ events }) => events.some(({ type }) => CHANGES_LISTS.has(type)));
  const relisting = summaryClauses(
    relisted.map(({ game }) => game),
    sql`select match_id from moved`,
  );
  const field = (place: number) => sql.raw(`split_part(line, chr(${FIELD_BREAK.charCodeAt(0)}), ${place})`);

  // Rows are locked in id order, so that two nodes' batches cannot deadlock.
  const { rows } = await sql<{ match_id: string }>`
    with moved as (
      insert into heads
      select match_id, seq, base_seq, due_at, due_at is not null, format, rules
      from json_populate_recordset(null::heads, ${JSON.stringify(appends.map(headRow))}::text::json)
      order by match_id
      on conflict (match_id) do update
      set seq = excluded.seq, base_seq = excluded.base_seq, due_at = excluded.due_at, live = excluded.live
      where heads.seq = excluded.base_seq
      returning match_id
    ),
    written as (
      insert into events
      select ${field(1)}, ${field(2)}::integer, ${field(3)}, nullif(${field(4)}, '')
      from string_to_table(${appends.flatMap(eventRows).join(ROW_BREAK)}, chr(${sql.lit(ROW_BREAK.charCodeAt(0))})) as line
      where ${field(1)} in (select match_id from moved)
    )
    ${relisted.length > 0 ? sql`, ${relisting}` : sql``}
    select match_id from moved`.execute(db);
  return new Set(rows.map((row) => row.match_id));
}
