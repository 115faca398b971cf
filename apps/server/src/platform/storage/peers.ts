import { sql } from 'kysely';

/** How the database knows a node's connections. The rest of the name is the node's own. */
export const NODE_PREFIX = 'ninelives node ';

/** Every node asks the database something once a second. */
const SILENT_AFTER_MS = 2000;
/** By now its clients have missed two and a half heartbeats, and moved to another node. */
const ABANDONED_AFTER_MS = 15_000;

/** A node as the database sees it, with times on the database's clock. */
export interface Sighting {
  name: string;
  self: boolean;
  connected_at: number;
  active_at: number;
}

export const sightings = sql<Sighting[] | null>`(
  select json_agg(nodes) from (
    select application_name as name, application_name = current_setting('application_name') as self,
      extract(epoch from min(backend_start)) * 1000 as connected_at,
      extract(epoch from max(state_change)) * 1000 as active_at
    from pg_stat_activity
    where datname = current_database() and starts_with(application_name, ${sql.lit(NODE_PREFIX)})
    group by application_name
  ) as nodes
)`;

/** Watches for a node that is frozen or cut off, since its players do not know at once that they must move. */
export class Peers {
  readonly #activeAt = new Map<string, number>();

  /** Takes in what the database sees at `now`, and says whether some other node's players may be stranded. */
  isAnySilent(seen: readonly Sighting[], now: number): boolean {
    for (const { name, self, active_at } of seen) if (!self) this.#activeAt.set(name, active_at);
    const connectedAt = seen.find(({ self }) => self)?.connected_at ?? 0;

    let isAnySilent = false;
    for (const [name, activeAt] of this.#activeAt) {
      const isConnected = seen.some((node) => node.name === name);
      // A node that is killed hangs up, and its clients move at once. But if this one has had to connect again too,
      // it was the database that hung up, and a node that has not come back may be frozen.
      const hasHungUp = !isConnected && connectedAt < activeAt;
      const silenceMs = now - (isConnected ? activeAt : connectedAt);
      if (hasHungUp || silenceMs > ABANDONED_AFTER_MS) this.#activeAt.delete(name);
      else if (silenceMs > SILENT_AFTER_MS) isAnySilent = true;
    }
    return isAnySilent;
  }
}
