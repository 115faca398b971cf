import { type Game, hasEnded, wakeAt } from '@ninelives/engine';
import type { Circumstances } from '@ninelives/events';
import { lobbyLifetime } from './pace.ts';

/** A match that everyone has forgotten must still end some day. */
export const LONGEST_PAUSE_MS = 7 * 86_400_000;

/**
 * When the server next has something to do for a match, unasked. Given when it last kept the match's time, that includes
 * the moment at which bots may play out of turn, which is not worth storing.
 */
export function dueTime(
  game: Game,
  { paused, cutShort }: Circumstances,
  keptAt = Number.POSITIVE_INFINITY,
): number | null {
  if (hasEnded(game)) return null;
  if (game.status === 'lobby') return game.createdAt + lobbyLifetime(game.clock);
  if (paused) return paused.at + LONGEST_PAUSE_MS;
  return cutShort ? game.at : wakeAt(game, keptAt);
}
