import { dueAt, fold, type Game, isFromNewerVersion } from '@ninelives/engine';
import { sql } from 'kysely';
import { parseLine } from './logs.ts';
import { readStored, type StoredMatch, storedMatches } from './stored-matches.ts';
import { summaryClauses } from './summaries.ts';
import type { Database } from './tables.ts';

export interface RebuildListener {
  progress(done: number): void;
  /** The match is left as it was. */
  skipped(match: string, why: 'newer' | 'damaged'): void;
}

function gameOf({ id, lines }: StoredMatch): Game | 'newer' | 'damaged' {
  try {
    const events = lines.map(parseLine);
    if (events[0]?.type === 'created' && isFromNewerVersion(events[0])) return 'newer';
    const game = fold(events);
    return game.id === id && game.seq === lines.length ? game : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Writes each match on condition that its head is still the one that was read, and returns those that have moved. */
async function write(db: Database, folded: readonly { game: Game; head: number | null }[]): Promise<string[]> {
  const games = folded.map(({ game }) => game);
  const heads = folded.map(({ game, head }) => {
    const { id, seq, format, rules } = game;
    return { match_id: id, seq, base_seq: head ?? 0, due_at: dueAt(game), format, rules };
  });
  const { rows } = await sql<{ match_id: string }>`
    with moved as (
      insert into heads
      select match_id, seq, base_seq, due_at, due_at is not null, format, rules
      from json_populate_recordset(null::heads, ${JSON.stringify(heads)}::text::json)
      order by match_id
      on conflict (match_id) do update
      set (seq, due_at, live, format, rules) = (excluded.seq, excluded.due_at, excluded.live, excluded.format, excluded.rules)
      where heads.seq = excluded.base_seq
      returning match_id
    ),
    ${summaryClauses(games, sql`select match_id from moved`)}
    select match_id from moved`.execute(db);
  return games.map(({ id }) => id).filter((id) => !rows.some((row) => row.match_id === id));
}

/** Remakes the heads and the lists from the events, and returns how many matches it did. Nodes may play meanwhile. */
export async function rebuildMatches(db: Database, listener: RebuildListener): Promise<number> {
  let rebuilt = 0;
  for await (let stored of storedMatches(db, listener.progress)) {
    while (stored.length > 0) {
      const folded = stored.flatMap((match) => {
        const game = gameOf(match);
        if (typeof game !== 'string') return [{ game, head: match.head }];
        listener.skipped(match.id, game);
        return [];
      });
      const moved = await write(db, folded);
      rebuilt += folded.length - moved.length;
      stored = moved.length > 0 ? await readStored(db, moved) : [];
    }
  }
  await sql`delete from matches where not exists (select from heads where match_id = id)`.execute(db);
  await sql`delete from match_players where not exists (select from matches where id = match_id)`.execute(db);
  return rebuilt;
}
