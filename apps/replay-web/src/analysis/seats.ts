import { fold, type Game, seatOfPlayer } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { useMemo } from 'react';
import { useAccount } from '../account/account.ts';
import type { Perspective } from '../replay/slots.ts';

/** The match after event `seq`. */
export const useGameAt = (log: readonly MatchEvent[], seq: number): Game =>
  useMemo(() => fold(log.slice(0, seq)), [log, seq]);

/** The perspective's seat, else the visitor's own, else the first that is no bot. */
export function useLikeliestSeat(game: Game, perspective: Perspective): number {
  const account = useAccount();
  if (typeof perspective === 'number') return perspective;
  const firstPlayer = game.seats.findIndex(({ player }) => player !== null);
  return seatOfPlayer(game, account?.id ?? null) ?? Math.max(firstPlayer, 0);
}
