import { useState } from 'react';
import type { Perspective } from '../reel/perspective.ts';
import { asksForReview } from './address.ts';

export interface Horizon {
  /** The last event that may be told, marked or charted. */
  horizon: number;
  /** Moves the horizon out to `seq`, while the playhead stays before it. */
  reach(seq: number): void;
  /** Lifts the horizon for good. */
  reveal(): void;
}

/** A seat's perspective does not spoil: it shows as far as it has been followed, until the rest is asked for. */
export function useHorizon(seq: number, perspective: Perspective, length: number, isLive: boolean): Horizon {
  const [reached, setReached] = useState({ perspective, seq });
  const [isRevealed, setIsRevealed] = useState(() => asksForReview(location.search));
  if (reached.perspective !== perspective || seq > reached.seq) setReached({ perspective, seq });
  // Whoever rewinds a live match has seen all that there is of it.
  const isVeiled = typeof perspective === 'number' && !isRevealed && !isLive;
  return {
    horizon: isVeiled ? reached.seq : length,
    reach: (to) => setReached({ perspective, seq: Math.max(to, reached.seq) }),
    reveal: () => setIsRevealed(true),
  };
}
