import type { UnchainedEvent } from '@ninelives/events';
import { isMove } from '../story/actions.ts';

/**
 * The step from which play can go on: `seq` itself, or the end of the move that it lies within. Past the last move it
 * is the step before that move, and it is null if nobody ever moved.
 */
export function resumableSeq(log: readonly UnchainedEvent[], seq: number): number | null {
  const moves = log.filter(isMove);
  const next = moves.find((move) => move.seq > seq) ?? moves.at(-1);
  return next ? next.seq - 1 : null;
}
