import type { Game } from '@ninelives/engine';
import type { Refusal } from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import type { Intent, LiveMatch } from './live-match.ts';

/** Resolves with the state just after the intent, or rejects with its refusal. Events from before the refusal still commit. */
export async function change(match: LiveMatch, intent: Intent<Refusal | ApiError | null>): Promise<Game> {
  const { refused, game } = await match.submit((proposal, at) => ({
    refused: intent(proposal, at),
    game: proposal.game,
  }));
  if (refused) throw new ApiError(refused.code, refused.message);
  return game;
}
