export interface PlayerTables {
  players: { id: string; name: string; token_hash: string; created_at: number };
  /** Kept for a while, so that every node can close the sockets that were opened with them. */
  replaced_tokens: { token_hash: string; replaced_at: number };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends PlayerTables {}
}
