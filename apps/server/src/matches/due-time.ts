import { dueAt, type Game, hasEnded } from '@ninelives/engine';
import type { Circumstances } from '@ninelives/events';
import { lobbyLifetime } from './pace.ts';

/** A match that everyone has forgotten must still end some day. */
export const LONGEST_PAUSE_MS = 7 * 86_400_000;

/** When the server next has something to do for a match, unasked. */
export function dueTime(game: Game, { paused, cutShort }: Circumstances): number | null {
  if (hasEnded(game)) return null;
  if (game.status === 'lobby') return game.createdAt + lobbyLifetime(game.clock);
  if (paused) return paused.at + LONGEST_PAUSE_MS;
  return cutShort ? game.at : dueAt(game);
}
