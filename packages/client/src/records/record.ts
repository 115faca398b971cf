import type { Head, Move, Receipt } from '@ninelives/events';

export interface AcceptedMove {
  id: string;
  prompt: number;
  move: Move;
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
  /** Null until the server has confirmed one. */
  seat: number | null;
  moves: AcceptedMove[];
  /** The last event that was received. */
  head: Head | null;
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
