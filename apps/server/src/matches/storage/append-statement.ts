import type { Game } from '@ninelives/engine';
import type { Annotation, Circumstances, EventType, MatchEvent } from '@ninelives/events';
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';
import { dueTime } from '../due-time.ts';
import { summaryClauses } from './summaries.ts';

/** Events and annotations to add to a match, on condition that it has gained neither meanwhile. */
export interface Append {
  /** The whole state after the events. */
  game: Game;
  events: readonly MatchEvent[];
  /** Each event as its line of the log. */
  lines: readonly string[];
  /** For the last event of each player's move, by `seq`. */
  moveKeys: ReadonlyMap<number, string>;
  annotations: readonly Annotation[];
  /** With those annotations. */
  circumstances: Circumstances;
}

const CHANGES_LISTS = new Set<EventType>(['created', 'joined', 'unseated', 'dealt', 'sealed']);

/** A match's new head, which is written only if the stored one still counts `base` events and annotations. */
export interface HeadMove {
  game: Game;
  circumstances: Circumstances;
  base: number;
}

/** Nodes of format 1 know no annotations. A head that says 2 keeps them from timing the match and from rating it. */
const FORMAT_WITH_ANNOTATIONS = 2;

const headRow = ({ game, circumstances, base }: HeadMove) => ({
  match_id: game.id,
  seq: game.seq,
  base_seq: base,
  annotations: circumstances.annotations.length,
  due_at: dueTime(game, circumstances),
  format: Math.max(game.format, circumstances.annotations.length > 0 ? FORMAT_WITH_ANNOTATIONS : 1),
  rules: game.rules,
});

const headRows = (moves: readonly HeadMove[]) => sql`${JSON.stringify(moves.map(headRow))}::text::json`;

const headMoveOf = ({ game, circumstances, events, annotations }: Append): HeadMove => ({
  game,
  circumstances,
  base: game.seq - events.length + circumstances.annotations.length - annotations.length,
});

const annotationRows = ({ game, circumstances, annotations }: Append) =>
  annotations.map((annotation, index) => ({
    match_id: game.id,
    number: circumstances.annotations.length - annotations.length + index + 1,
    type: annotation.type,
    body: JSON.stringify(annotation),
  }));

const annotationClause = (rows: readonly object[]) => sql`
  annotated as (
    insert into annotations select * from json_populate_recordset(null::annotations, ${JSON.stringify(rows)}::text::json)
    where match_id in (select id from moved)
  )`;

// JSON escapes tabs and line breaks, so neither occurs in a line or in a move's key.
const eventRows = ({ game, events, lines, moveKeys }: Append) =>
  events.map(({ seq }, index) => `${game.id}\t${seq}\t${lines[index]}\t${moveKeys.get(seq) ?? ''}`).join('\n');

/**
 * Moves heads, with their events and their places in the lists, in one autocommit statement, so that a frozen node
 * holds no locks. Returns the ids of the matches whose condition held; the others are left as they were.
 */
export async function moveHeads(
  db: Database,
  moves: readonly HeadMove[],
  relisted: readonly Game[],
  events = '',
  annotations: readonly object[] = [],
): Promise<Set<string>> {
  const moved = sql`select * from append_events(${headRows(moves)}, ${events}) as id`;
  const clauses = [
    ...(relisted.length > 0 ? [summaryClauses(relisted, sql`select id from moved`)] : []),
    ...(annotations.length > 0 ? [annotationClause(annotations)] : []),
  ];
  const statement =
    clauses.length === 0 ? moved : sql`with moved as (${moved}), ${sql.join(clauses)} select id from moved`;
  const { rows } = await statement.$castTo<{ id: string }>().execute(db);
  return new Set(rows.map(({ id }) => id));
}

/** Writes appends to different matches. Returns the ids of those that were written. */
export function writeAppends(db: Database, appends: readonly Append[]): Promise<Set<string>> {
  const relisted = appends.filter(({ events }) => events.some(({ type }) => CHANGES_LISTS.has(type)));
  return moveHeads(
    db,
    appends.map(headMoveOf),
    relisted.map(({ game }) => game),
    appends.flatMap((append) => eventRows(append) || []).join('\n'),
    appends.flatMap(annotationRows),
  );
}

/** Rejects if writing these would, but keeps nothing. */
export async function tryAppends(db: Database, appends: readonly Append[]): Promise<void> {
  await sql`select try_append(${headRows(appends.map(headMoveOf))}, ${appends.map(eventRows).join('\n')})`.execute(db);
}
