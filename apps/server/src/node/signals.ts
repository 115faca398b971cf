import { EventEmitter } from 'node:events';
import type { Game } from '@ninelives/engine';
import type { CloseReason, MatchEvent, Move, Refusal } from '@ninelives/events';
import type { Limit } from '../limits/limits.ts';

export interface RefusedMove {
  /** The whole state that refused it. */
  game: Game;
  seat: number;
  id: string;
  prompt: number;
  move: Move;
  refusal: Refusal;
  receivedAt: number;
}

/** What the core tells the rest of this node. Listeners must be quick and must not throw. */
export type Signals = EventEmitter<{
  /** This node committed these events; `game` is the whole state after them. */
  appended: [game: Game, events: readonly MatchEvent[]];
  refused: [move: RefusedMove];
  commit: [appends: number, milliseconds: number];
  conflict: [];
  /** Events that the bus had not brought were read from the database. */
  repaired: [];
  overdue: [matches: number];
  /** Any frame was refused, a move or not. */
  refusal: [code: string];
  limited: [limit: Limit];
  closed: [reason: CloseReason | 'silent'];
  answered: [status: number];
}>;

export const createSignals = (): Signals => new EventEmitter();
