import { finishingOrder, fold, isRated } from '@ninelives/engine';
import { type Annotation, circumstancesOf, type EditionId, type MatchEvent, wasEndedEarly } from '@ninelives/events';

/** How one person fared in one finished match. */
export interface Result {
  match_id: string;
  player_id: string;
  edition: EditionId;
  ended_at: number;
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

/** A bot that only passed for a dead player has changed nothing of how they fared. */
function wasOnlyAwayInDeath(log: readonly MatchEvent[], annotations: readonly Annotation[], seat: number): boolean {
  const last = log.findLast((event) => (event.type === 'departed' || event.type === 'revived') && event.seat === seat);
  return last?.type === 'departed' && annotations.some(({ type, seq }) => type === 'replaced' && seq === last.seq);
}

export function resultsOf(log: readonly MatchEvent[], annotations: readonly Annotation[] = []): Result[] {
  const [game, circumstances] = [fold(log), circumstancesOf(annotations)];
  if (wasEndedEarly(circumstances)) return [];
  const rated = isRated(game, circumstances);
  const order = finishingOrder(game);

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
      place: order.indexOf(seat) + 1,
      away: away && !wasOnlyAwayInDeath(log, annotations, seat),
      nopes: times('noped'),
      defuses: times('defused'),
      revivals: log.filter((event) => event.type === 'revived' && event.reviver === seat).length,
      explosions: times('exploded'),
    };
  });
}
