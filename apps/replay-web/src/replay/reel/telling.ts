import type { MatchEvent } from '@ninelives/events';
import { type Perspective, seenFrom } from './perspective.ts';

export { worthTelling as framesToTell } from '@ninelives/engine';

/** A seat does not know its own later secrets yet, so what is still to come at `seq` is told as a spectator sees it. */
export const knownAt = (seq: number, perspective: Perspective, event: MatchEvent): MatchEvent =>
  event.seq > seq && typeof perspective === 'number' ? seenFrom('spectator', event) : event;
