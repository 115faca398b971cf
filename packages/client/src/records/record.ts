import type { Head, Move, Receipt } from '@ninelives/events';
import type { Showing } from './showing.ts';

export interface SentMove {
  id: string;
  prompt: number;
  move: Move;
}

export interface AcceptedMove extends SentMove {
  /** The last event of the move, as the server acknowledged it. */
  seq: number;
}

/** What a player saw and did in a match, kept apart from the server to hold its final log against. */
export interface PlayerRecord {
  match: string;
  /** Whose record it is. Null while it holds only receipts. */
  player: string | null;
  /** As shown before the player joined. This and `entropy` are null if they joined on another device. */
  commitment: string | null;
  entropy: string | null;
  /** Whether the server said that it took `entropy`. A record from 0.1.0 does not say. */
  entropyTaken?: boolean;
  /** Null until the server has confirmed one. */
  seat: number | null;
  moves: AcceptedMove[];
  /** Moves that were sent, and may have been played though no answer came. */
  unanswered?: SentMove[];
  /** The last event that was received. */
  head: Head | null;
  /** Digests of the events that were received: one, unless two connections were sent different things. */
  shown?: Showing[];
  receipts: Receipt[];
}

export const emptyRecord = (match: string): PlayerRecord => ({
  match,
  player: null,
  commitment: null,
  entropy: null,
  seat: null,
  moves: [],
  head: null,
  receipts: [],
});

/**
 * Whether the record was kept while the match was played. Opening one's own replay also starts a record, and disputing
 * it adds a receipt, but only for the whole log.
 */
export const wasAtTable = ({ entropy, moves, unanswered = [], receipts }: PlayerRecord, lastSeq: number): boolean =>
  entropy !== null || moves.length + unanswered.length > 0 || receipts.some(({ seq }) => seq < lastSeq);
