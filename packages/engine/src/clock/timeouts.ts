import type { Move } from '@ninelives/events';
import { automaticStream } from '../chance/streams.ts';
import { PROMPTS } from '../prompts/index.ts';
import type { Game } from '../state/game.ts';

export { hideAtRandom } from '../prompts/hide.ts';

export const LOBBY_LIFETIME_MS = 3_600_000;

/** When the open prompt runs out, or the lobby closes. Null once the match has ended. */
export const deadlineOf = (game: Game): number | null =>
  game.status === 'lobby' ? game.createdAt + LOBBY_LIFETIME_MS : (game.prompt?.deadline ?? null);

/** What the clock answers for a seat whose time is up. */
export function clockMove(game: Game, seat: number): Move {
  if (!game.prompt) throw new RangeError('No prompt is open, so the clock has nothing to answer.');
  return PROMPTS[game.prompt.kind].onTimeout(game, seat, automaticStream(game, 'clock', seat));
}
