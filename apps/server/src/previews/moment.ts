import { fold, type Game, nameOfAction, redact } from '@ninelives/engine';
import { lineInEnglish } from '@ninelives/events';
import { readAnnotations } from '../matches/storage/annotations.ts';
import { parseLine } from '../matches/storage/logs.ts';
import { MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import type { Database } from '../platform/storage/tables.ts';

/** A match as a spectator saw it. */
export interface Moment {
  game: Game;
  /** The action that led to it, in English. Null for the match as a whole. */
  action: string | null;
}

/** The table after event `at`. With no `at` it is the table at the deal, which gives nothing of the match away. */
export async function readMoment(db: Database, match: string, at: number | undefined): Promise<Moment | null> {
  const rows = await db
    .selectFrom('events')
    .select('body')
    .where('match_id', '=', match)
    .where('seq', '<=', at ?? MAX_LOBBY_EVENTS + 1)
    .orderBy('seq')
    .execute();
  const events = rows.map(({ body }) => redact(parseLine(body), null));
  if (events.length === 0) return null;
  if (at !== undefined) {
    const { line } = nameOfAction(events, events.length, await readAnnotations(db, match));
    return { game: fold(events), action: lineInEnglish(line) };
  }
  const deal = events.find(({ type }) => type === 'dealt');
  return { game: fold(events.slice(0, deal?.seq)), action: null };
}
