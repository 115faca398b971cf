import { fold, hasHouseRules } from '@ninelives/engine';
import type { EditionId, MatchEvent } from '@ninelives/events';

/** How one person fared in one finished match. */
export interface Result {
  match_id: string;
  player_id: string;
  edition: EditionId;
  ended_at: number;
  /** Whether the match was public, between people only, and with no house rule. */
  rated: boolean;
  /** 1 for the winner, 2 for the last to die, and so on. */
  place: number;
  /** Whether a bot had the seat at the end. */
  away: boolean;
  nopes: number;
  defuses: number;
  revivals: number;
  explosions: number;
}

export function resultsOf(log: readonly MatchEvent[]): Result[] {
  const game = fold(log);
  const rated =
    game.visibility === 'public' && !hasHouseRules(game.ruleset) && game.seats.every(({ player }) => player !== null);
  // A revived seat leaves `dead`, so each seat stands there by its last death.
  const finishingOrder = [game.winner, ...game.dead.toReversed()];

  return game.seats.flatMap(({ player, away }, seat) => {
    if (player === null) return [];
    const times = (type: 'noped' | 'defused' | 'exploded') =>
      log.filter((event) => event.type === type && event.seat === seat).length;
    return {
      match_id: game.id,
      player_id: player,
      edition: game.edition,
      ended_at: game.at,
      rated,
      place: finishingOrder.indexOf(seat) + 1,
      away,
      nopes: times('noped'),
      defuses: times('defused'),
      revivals: log.filter((event) => event.type === 'revived' && event.reviver === seat).length,
      explosions: times('exploded'),
    };
  });
}
