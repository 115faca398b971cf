import type { MatchEvent } from '@ninelives/events';
import { isRoutine } from '../../story/routine.ts';

export type Stride = 'action' | 'event';

/** The events `from` to `to`. Stepping stops after the last of them. */
export interface Step {
  from: number;
  to: number;
}

const NOT_A_MOVE = new Set(['joined', 'unseated', 'returned', 'extended', 'cancelled', 'departed']);

/** Whether somebody did something here, as opposed to the rules following up on it. */
const isCause = (event: MatchEvent) => ('by' in event && event.by !== undefined) || NOT_A_MOVE.has(event.type);

/** Sound logs stay far below this; it keeps a step of a damaged one small enough to tell. */
const MAX_STEP_LENGTH = 24;

/** An action is a move with all that follows from it. Passes that settle nothing join the action after them. */
function actionsOf(events: readonly MatchEvent[]): Step[] {
  const steps: Step[] = [];
  let from = 1;
  let eventful = false;
  for (const event of events) {
    const next = events[event.seq];
    eventful ||= !isRoutine(event) || event.type === 'advanced';
    if (next && !(eventful && isCause(next)) && next.seq - from < MAX_STEP_LENGTH) continue;
    steps.push({ from, to: event.seq });
    from = event.seq + 1;
    eventful = false;
  }
  return steps;
}

export const stepsOf = (events: readonly MatchEvent[], stride: Stride): Step[] =>
  stride === 'action' ? actionsOf(events) : events.map(({ seq }) => ({ from: seq, to: seq }));

/** The index of the step that holds event `seq`. */
export function indexOfStep(steps: readonly Step[], seq: number): number {
  let [low, high] = [0, steps.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((steps[middle]?.to ?? seq) < seq) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const stopFor = (steps: readonly Step[], seq: number): number => steps[indexOfStep(steps, seq)]?.to ?? seq;

export const stopAfter = (steps: readonly Step[], seq: number): number => stopFor(steps, seq + 1);

export const stopBefore = (steps: readonly Step[], seq: number): number => steps[indexOfStep(steps, seq) - 1]?.to ?? 1;
