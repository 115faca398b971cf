import type { EventType, Mover, PromptKind, UnchainedEvent } from '@ninelives/events';
import { CONTINUES_ACTION } from '../state/game.ts';

/**
 * A move with all that follows from it: the events `from` to `to`. A play takes in its Nope windows, the gifts and
 * choices that it asks for, and its outcome. A draw, the answer to a kitten and a hiding are each an action too.
 */
export interface Action {
  readonly from: number;
  readonly to: number;
}

/** The first event of a move, which says who made it. */
export type MoveEvent = Extract<UnchainedEvent, { by?: Mover | undefined }> & { by: Mover };

export const isMove = (event: UnchainedEvent): event is MoveEvent => 'by' in event && event.by !== undefined;

const BEFORE_PLAY: readonly EventType[] = ['created', 'joined', 'unseated', 'cancelled', 'dealt'];

/** These can come at any time. Inside an action they are part of it, so that an action has no gaps. */
const ASIDES: readonly EventType[] = ['departed', 'returned', 'extended'];

/** `waiting` is the open prompt, or null while the rules are following up on a move. */
function opensAction(event: UnchainedEvent, waiting: PromptKind | null): boolean {
  if (BEFORE_PLAY.includes(event.type)) return true;
  if (waiting === null || CONTINUES_ACTION[waiting]) return false;
  // Passes in this window belong to the action before it, so nothing but a play may come between them.
  if (waiting === 'clairvoyance') return event.type === 'played';
  return isMove(event) || ASIDES.includes(event.type);
}

/** Splits a log, or any run of one, into actions. It reads only public fields, so every viewer gets the same ones. */
export function actionsOf(events: readonly UnchainedEvent[]): Action[] {
  const actions: { from: number; to: number }[] = [];
  let waiting: PromptKind | null = 'turn';
  for (const event of events) {
    const current = actions.at(-1);
    if (current && !opensAction(event, waiting)) current.to = event.seq;
    else actions.push({ from: event.seq, to: event.seq });
    if (event.type === 'asked') waiting = event.kind;
    else if (isMove(event) && event.type !== 'passed') waiting = null;
  }
  return actions;
}

/** The index of the action that holds event `seq`, or of the nearest one. */
export function indexOfAction(actions: readonly Action[], seq: number): number {
  let [low, high] = [0, actions.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((actions[middle]?.to ?? seq) < seq) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const actionAt = (actions: readonly Action[], seq: number): Action | undefined =>
  actions[indexOfAction(actions, seq)];
