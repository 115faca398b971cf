import type { Game } from '@ninelives/engine';
import type { Circumstances, MatchEvent, Move, Refusal } from '@ninelives/events';
import type { Platform } from '../platform/platform.ts';
import type { Append } from './storage/append-statement.ts';
import type { Appender } from './storage/appender.ts';

/** What a match needs of the node that it is cached on. */
export interface Foundations extends Platform {
  appender: Appender;
}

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

declare module '../platform/signals.ts' {
  interface SignalArguments {
    /** This node committed these events, or only annotations; `game` is the whole state after them. */
    appended: [game: Game, events: readonly MatchEvent[], circumstances: Circumstances];
    refused: [move: RefusedMove];
    commit: [appends: number, milliseconds: number];
    'append-failed': [append: Append, error: unknown];
    conflict: [];
    /** Events that the bus had not brought were read from the database. */
    repaired: [];
    overdue: [matches: number];
  }
}
