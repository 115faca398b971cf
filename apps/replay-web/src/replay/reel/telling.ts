import type { MatchEvent } from '@ninelives/events';
import { isRoutine } from '../../story/routine.ts';
import { type Perspective, seenFrom } from './perspective.ts';
import type { Frame } from './reel.ts';

/** Of one step's frames, those worth a sentence: the bookkeeping is told only when there is nothing else. */
export function framesToTell(step: readonly Frame[]): readonly Frame[] {
  const notable = step.filter(({ event }) => !isRoutine(event));
  if (notable.length > 0) return notable;
  const turns = step.filter(({ event }) => event.type === 'advanced');
  return turns.length > 0 ? turns : step.slice(-1);
}

/** A seat does not know its own later secrets yet, so what is still to come at `seq` is told as a spectator sees it. */
export const knownAt = (seq: number, perspective: Perspective, event: MatchEvent): MatchEvent =>
  event.seq > seq && typeof perspective === 'number' ? seenFrom('spectator', event) : event;
