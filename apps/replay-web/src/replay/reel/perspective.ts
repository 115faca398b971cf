import { redact } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';

/** Whose eyes the match is seen through: nobody's in particular with every card face up, a spectator's or a seat's. */
export type Perspective = 'all' | 'spectator' | number;

export const seatOf = (perspective: Perspective): number | null =>
  typeof perspective === 'number' ? perspective : null;

export const seenFrom = (perspective: Perspective, event: MatchEvent): MatchEvent =>
  perspective === 'all' ? event : redact(event, seatOf(perspective));

/** A seat does not know its own later secrets yet, so what is still to come at `seq` is told as a spectator sees it. */
export const knownAt = (seq: number, perspective: Perspective, event: MatchEvent): MatchEvent =>
  event.seq > seq && typeof perspective === 'number' ? seenFrom('spectator', event) : event;
