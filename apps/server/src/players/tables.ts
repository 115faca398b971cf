export interface PlayerTables {
  /** An erased account keeps its row, with no name and no token that works. */
  players: {
    id: string;
    name: string;
    token_hash: string;
    bot_since: number | null;
    created_at: number;
    erased_at: number | null;
  };
  /** Only hashes are kept, so a device that signs in by a recovery code needs a token of its own. */
  extra_tokens: { token_hash: string; player_id: string; created_at: number };
  recovery_codes: { player_id: string; code_hash: string; by_admin: boolean; made_at: number };
  /** An address's guesses in the window that ends at `ends_at`. */
  recovery_guesses: { address_hash: string; guesses: number; ends_at: number };
  /** Kept for a while, so that every node can close the sockets that were opened with them. */
  replaced_tokens: { token_hash: string; replaced_at: number };
  /** `left_at` is null while a socket is open. `node` is empty, and `left_at` ahead, for a socket that is expected. */
  presence: { player_id: string; place: string; node: string; left_at: number | null };
  presence_nodes: { id: string; seen_at: number };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends PlayerTables {}
}
