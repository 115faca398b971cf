import type { LiveMatch } from './live-match.ts';

/** A moderator's end, which is no player's motion. A lobby is cancelled. It may be repeated. */
export function endEarly(match: LiveMatch): Promise<void> {
  return match.submit((proposal, at) => {
    const { game, circumstances } = proposal;
    if (game.status === 'lobby') proposal.decide({ type: 'cancel', at, reason: 'closed' });
    else if (game.status === 'playing' && !circumstances.cutShort) proposal.annotate(at, { type: 'ended', by: [] });
  });
}
