export interface PlayerTables {
  players: { id: string; name: string; token_hash: string; created_at: number };
  /** Kept for a while, so that every node can close the sockets that were opened with them. */
  replaced_tokens: { token_hash: string; replaced_at: number };
  /** `left_at` is null while a socket is open. `node` is empty, and `left_at` ahead, for a socket that is expected. */
  presence: { player_id: string; place: string; node: string; left_at: number | null };
  presence_nodes: { id: string; seen_at: number };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends PlayerTables {}
}
