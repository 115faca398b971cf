import { fold, isFromNewerVersion } from '@ninelives/engine';
import { circumstancesOf } from '@ninelives/events';
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';
import { type HeadMove, moveHeads } from './append-statement.ts';
import { parseLine } from './logs.ts';
import { readStored, type StoredMatch, storedMatches } from './stored-matches.ts';

export interface RebuildListener {
  progress(done: number): void;
  /** The match is left as it was. */
  skipped(match: string, why: 'newer' | 'damaged'): void;
}

function headOf({ id, head, lines, annotations }: StoredMatch): HeadMove | 'newer' | 'damaged' {
  try {
    const events = lines.map(parseLine);
    if (events[0]?.type === 'created' && isFromNewerVersion(events[0])) return 'newer';
    const game = fold(events);
    const circumstances = circumstancesOf(annotations.map((line) => JSON.parse(line)));
    return game.id === id && game.seq === lines.length ? { game, circumstances, base: head ?? 0 } : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Writes each match on condition that its head is still the one that was read, and returns those that have moved. */
async function write(db: Database, moves: readonly HeadMove[]): Promise<string[]> {
  const games = moves.map(({ game }) => game);
  const written = await moveHeads(db, moves, games);
  return games.map(({ id }) => id).filter((id) => !written.has(id));
}

/** Remakes the heads and the lists from the events, and returns how many matches it did. Nodes may play meanwhile. */
export async function rebuildMatches(db: Database, listener: RebuildListener): Promise<number> {
  let rebuilt = 0;
  for await (let stored of storedMatches(db, listener.progress)) {
    while (stored.length > 0) {
      const folded = stored.flatMap((match) => {
        const head = headOf(match);
        if (typeof head !== 'string') return [head];
        listener.skipped(match.id, head);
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
