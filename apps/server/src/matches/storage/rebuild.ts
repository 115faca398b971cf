import { fold, type Game, isFromNewerVersion } from '@ninelives/engine';
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';
import { moveHeads } from './append-statement.ts';
import { parseLine } from './logs.ts';
import { readStored, type StoredMatch, storedMatches } from './stored-matches.ts';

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
  const moves = folded.map(({ game, head }) => ({ game, base: head ?? 0 }));
  const written = await moveHeads(db, moves, games);
  return games.map(({ id }) => id).filter((id) => !written.has(id));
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
