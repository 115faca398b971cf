/** Every node writes to the database once a second. */
export const SILENT_AFTER_MS = 2500;
/** By now its clients have missed two and a half heartbeats, and moved to another node. */
export const ABANDONED_AFTER_MS = 15_000;

/** When a node last wrote to the database, on the database's clock. */
export interface Sighting {
  id: string;
  seen_at: number;
  /** If it was not, the bus cannot tell whether it is still alive. */
  is_on_bus: boolean;
}

/** Whether a node's process still holds its connection to the bus, or null if the bus cannot say. */
export type IsOnBus = (node: string) => Promise<boolean | null>;

/** Watches for a node that is frozen or cut off, since its players do not know at once that they must move. */
export class Peers {
  readonly #isOnBus: IsOnBus;
  #startedAt: number | undefined;
  #lookedAt = Number.NEGATIVE_INFINITY;
  readonly #excusedUntil = new Map<string, number>();

  constructor(isOnBus: IsOnBus) {
    this.#isOnBus = isOnBus;
  }

  /** Takes in the other nodes as the database has them at `now`, and says whether the players of one may be stranded. */
  async isAnySilent(others: readonly Sighting[], now: number): Promise<boolean> {
    this.#startedAt ??= now;
    const startedAt = this.#startedAt;
    const lastLook = this.#lookedAt;
    this.#lookedAt = now;
    // Nobody could write while the database was out, so the silence of a node that was alive counts from its return.
    if (now - lastLook > SILENT_AFTER_MS && Number.isFinite(lastLook)) {
      const alive = others.filter(({ id, seen_at }) => lastLook - this.#silentSince(id, seen_at) <= SILENT_AFTER_MS);
      for (const { id } of alive) this.#excusedUntil.set(id, now);
    }

    const quiet = others.filter(({ id, seen_at }) => {
      const silenceMs = now - this.#silentSince(id, seen_at);
      return silenceMs > SILENT_AFTER_MS && silenceMs <= ABANDONED_AFTER_MS;
    });
    // A node that is killed hangs up on the bus and on its clients, which move at once. If the bus cannot say,
    // a node last seen before this one started is taken for this one's former self.
    const stranding = quiet.map(
      async ({ id, seen_at, is_on_bus }) => (is_on_bus ? await this.#isOnBus(id) : null) ?? seen_at >= startedAt,
    );
    return (await Promise.all(stranding)).includes(true);
  }

  #silentSince(id: string, seenAt: number): number {
    return Math.max(seenAt, this.#excusedUntil.get(id) ?? 0);
  }
}
