import { type MatchEvent, POINTS_FOR_A_WIN, type TableResult } from '@ninelives/events';
import { fold } from '../state/evolve.ts';
import { finishingOrder } from '../state/seats.ts';
import { isMove } from '../story/actions.ts';

export const AVERAGE_POINTS = POINTS_FOR_A_WIN / 2;

/** Even steps from the winner to the last place. Rounding away from the middle keeps every table's average the same. */
export function pointsFor(place: number, tableSize: number): number {
  const aboveAverage = (AVERAGE_POINTS * (tableSize + 1 - 2 * place)) / (tableSize - 1);
  return AVERAGE_POINTS + Math.sign(aboveAverage) * Math.round(Math.abs(aboveAverage));
}

/** What the whole log of a finished match says of its players. */
export function resultOfLog(log: readonly MatchEvent[]): Omit<TableResult, 'outcome'> {
  const game = fold(log);
  const moves = log.flatMap((event) => (isMove(event) ? event : []));
  const moved = new Set(moves.flatMap(({ by, seat }) => (by === 'player' ? seat : [])));
  // Letting a window run out is what many players do who are there.
  const timedOut = new Set(moves.flatMap(({ by, seat, type }) => (by === 'clock' && type !== 'passed' ? seat : [])));
  const order = finishingOrder(game);
  const playerAt = (seat: number) => game.seats[seat]?.player ?? [];
  return {
    order: order.flatMap(playerAt),
    noShows: order.filter((seat) => timedOut.has(seat) && !moved.has(seat)).flatMap(playerAt),
  };
}

export interface Placing {
  player: string;
  /** Null for a no-show, and at a table that does not count. */
  place: number | null;
  points: number;
}

/** What each player of a table gets, the best first. No-shows stand behind everyone who came. */
export function placingsAt(players: readonly string[], { outcome, order, noShows }: TableResult): Placing[] {
  const counts = outcome === 'counted';
  const came = (counts ? order : players).filter((player) => !noShows.includes(player));
  return [
    ...came.map((player, index) =>
      counts
        ? { player, place: index + 1, points: pointsFor(index + 1, players.length) }
        : { player, place: null, points: AVERAGE_POINTS },
    ),
    ...noShows.map((player) => ({ player, place: null, points: 0 })),
  ];
}
