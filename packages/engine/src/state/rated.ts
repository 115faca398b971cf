import type { Circumstances } from '@ninelives/events';
import { hasHouseRules } from '../editions/ruleset.ts';
import type { Game } from './game.ts';

/** Whether the match is public or in a rated room, between people only, with no house rule and nobody removed. */
export function isRated(game: Game, { annotations, rated }: Circumstances): boolean {
  // Otherwise a host could win points by removing whoever is ahead.
  const isWhole = !annotations.some((noted) => noted.type === 'replaced' && noted.reason === 'removed');
  const isFair = isWhole && !hasHouseRules(game.ruleset) && game.seats.every(({ player }) => player !== null);
  return isFair && (rated ?? game.visibility === 'public');
}
