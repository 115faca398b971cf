import type { Claim, Ruling } from '@ninelives/events';

/** Names are copied in, so that a later rename cannot change who said what. `receipt` and `move` are JSON. */
export interface DisputeTables {
  moderators: { player_id: string };
  /** `number` counts a seat's disputes in the match, from 1. */
  disputes: {
    id: string;
    match_id: string;
    seat: number;
    number: number;
    player_id: string;
    player_name: string;
    seq: number;
    claim: Claim;
    reason: string;
    receipt: string;
    opened_at: number;
  };
  /** The one with the highest `number` stands. */
  rulings: {
    dispute_id: string;
    number: number;
    outcome: Ruling['outcome'];
    note: string;
    moderator_id: string;
    moderator_name: string;
    ruled_at: number;
  };
  /** `number` counts a player's replies to one dispute, from 1. */
  dispute_replies: {
    id: string;
    dispute_id: string;
    player_id: string;
    number: number;
    text: string;
    replied_at: number;
  };
  refused_moves: {
    match_id: string;
    seat: number;
    prompt: number;
    move_id: string;
    move: string;
    code: string;
    received_at: number;
  };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends DisputeTables {}
}
