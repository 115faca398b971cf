import { fold, type Game, nameOfAction, redact } from '@ninelives/engine';
import { lineInEnglish } from '@ninelives/events';
import type { MatchServices } from '../matches/services.ts';
import { readAnnotations } from '../matches/storage/annotations.ts';
import { readOpening } from '../matches/storage/logs.ts';
import { MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import type { Platform } from '../platform/platform.ts';

export type PreviewNeeds = Platform & Pick<MatchServices, 'names'>;

/** A match as a spectator saw it. */
export interface Moment {
  game: Game;
  /** The action that led to it, in English. Null for the match as a whole. */
  action: string | null;
}

/** The table after event `at`. With no `at` it is the table at the deal, which gives nothing of the match away. */
export async function readMoment(
  { db, names }: PreviewNeeds,
  match: string,
  at: number | undefined,
): Promise<Moment | null> {
  const log = names.overLog(await readOpening(db, match, at ?? MAX_LOBBY_EVENTS + 1));
  const events = log.map((event) => redact(event, null));
  if (events.length === 0) return null;
  if (at !== undefined) {
    const { line } = nameOfAction(events, events.length, await readAnnotations(db, match));
    return { game: fold(events), action: lineInEnglish(line) };
  }
  const deal = events.find(({ type }) => type === 'dealt');
  return { game: fold(events.slice(0, deal?.seq)), action: null };
}
