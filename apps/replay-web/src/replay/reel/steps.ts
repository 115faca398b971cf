import { type Action, actionAt, actionsOf, indexOfAction } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';

export type Stride = 'action' | 'event';

/** How far one press of a button goes: an action or, for a closer look, a single event. */
export type Step = Action;

export const stepsOf = (events: readonly MatchEvent[], stride: Stride): Step[] =>
  stride === 'action' ? actionsOf(events) : events.map(({ seq }) => ({ from: seq, to: seq }));

export const indexOfStep = indexOfAction;

/** The last event of the step that holds event `seq`, which is where the replay stops. */
export const stopFor = (steps: readonly Step[], seq: number): number => actionAt(steps, seq)?.to ?? seq;

export const stopAfter = (steps: readonly Step[], seq: number): number => stopFor(steps, seq + 1);

export const stopBefore = (steps: readonly Step[], seq: number): number => steps[indexOfStep(steps, seq) - 1]?.to ?? 1;

/** How far along a timeline of `length` events event `seq` lies, from 0 to 1. */
export const shareAlong = (seq: number, length: number): number => (seq - 1) / Math.max(1, length - 1);

export const percentAlong = (seq: number, length: number): string => `${shareAlong(seq, length) * 100}%`;
