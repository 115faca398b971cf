import { LRUCache } from 'lru-cache';
import { OPEN_LOBBIES_PER_ADDRESS, REMEMBERED_ADDRESSES } from '../platform/limits/limits.ts';
import type { Database } from '../platform/storage/tables.ts';

/** `id` is null while the match is being created. */
interface Claim {
  id: string | null;
}

/** The lobbies that each address has opened through this node. It is in memory, so that no address is ever stored. */
export class OpenLobbies {
  readonly #db: Database;
  readonly #claims = new LRUCache<string, Set<Claim>>({ max: REMEMBERED_ADDRESSES });

  constructor(db: Database) {
    this.#db = db;
  }

  /** Returns the function to call with the new match's id, or with null if none was made. Null at the limit. */
  async claim(address: string): Promise<((id: string | null) => void) | null> {
    const claims = this.#claims.get(address) ?? new Set();
    this.#claims.set(address, claims);
    if (claims.size >= OPEN_LOBBIES_PER_ADDRESS) await this.#dropClosed(claims);
    if (claims.size >= OPEN_LOBBIES_PER_ADDRESS) return null;
    const claim: Claim = { id: null };
    claims.add(claim);
    return (id) => {
      // Everyone who asks for a rematch is given the same lobby.
      if (id === null || [...claims].some((other) => other.id === id)) claims.delete(claim);
      else claim.id = id;
    };
  }

  /** Any node may have started or cancelled them, so only the database knows. */
  async #dropClosed(claims: Set<Claim>): Promise<void> {
    const ids = [...claims].flatMap(({ id }) => id ?? []);
    if (ids.length === 0) return;
    const closed = await this.#db
      .selectFrom('matches')
      .select('id')
      .where('id', 'in', ids)
      .where('status', '!=', 'lobby')
      .execute();
    for (const claim of claims) if (closed.some(({ id }) => id === claim.id)) claims.delete(claim);
  }
}
