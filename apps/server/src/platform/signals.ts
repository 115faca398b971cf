import { EventEmitter } from 'node:events';
import type { CloseReason } from '@ninelives/events';
import type { Limit } from './limits/limits.ts';

/** Each feature adds its own signals to this interface. */
export interface SignalArguments {
  /** Any frame was refused, a move or not. */
  refusal: [code: string];
  limited: [limit: Limit];
  closed: [reason: CloseReason | 'silent'];
  answered: [status: number];
}

/** What one part of this node tells the rest. Listeners must be quick and must not throw. */
export type Signals = EventEmitter<SignalArguments>;

export const createSignals = (): Signals => new EventEmitter();
