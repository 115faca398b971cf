import { dueAt, type Game } from '@ninelives/engine';
import type { EventType, MatchEvent } from '@ninelives/events';
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';
import { summaryClauses } from './summaries.ts';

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

/** A match's new head, which is written only if the stored one is still `base`. */
export interface HeadMove {
  game: Game;
  base: number;
}

const headRow = ({ game, base }: HeadMove) => ({
  match_id: game.id,
  seq: game.seq,
  base_seq: base,
  due_at: dueAt(game),
  format: game.format,
  rules: game.rules,
});

const headRows = (moves: readonly HeadMove[]) => sql`${JSON.stringify(moves.map(headRow))}::text::json`;

const headMoveOf = ({ game, events }: Append): HeadMove => ({ game, base: game.seq - events.length });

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
): Promise<Set<string>> {
  const moved = sql`select * from append_events(${headRows(moves)}, ${events}) as id`;
  const statement =
    relisted.length === 0
      ? moved
      : sql`with moved as (${moved}), ${summaryClauses(relisted, sql`select id from moved`)} select id from moved`;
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
    appends.map(eventRows).join('\n'),
  );
}

/** Rejects if writing these would, but keeps nothing. */
export async function tryAppends(db: Database, appends: readonly Append[]): Promise<void> {
  await sql`select try_append(${headRows(appends.map(headMoveOf))}, ${appends.map(eventRows).join('\n')})`.execute(db);
}
