import { sql } from 'kysely';
import type { Database } from './tables.ts';

/** The database is asked once a second, so this long without an answer means that it, or this node, had stopped. */
const LONGEST_SILENCE_MS = 3000;
/** Clients pause longer the longer they have been failing, up to this. For them the outage lasts until they retry. */
const LONGEST_BACKOFF_MS = 5000;

/** This node's estimate of the database's clock. It rests on a monotonic timer, so the node's own date may be wrong. */
export class DatabaseClock {
  readonly #db: Database;
  #offset = 0;
  #answeredAt = Number.NEGATIVE_INFINITY;
  #troubleAt = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  now(): number {
    return Math.floor(performance.now() + this.#offset);
  }

  async synchronise(): Promise<void> {
    const sentAt = performance.now();
    const { rows } = await sql<{ now: number }>`
      select extract(epoch from clock_timestamp())::float8 * 1000 as now
    `.execute(this.#db);
    const receivedAt = performance.now();
    const reading = Number(rows[0]?.now);
    // The reading was taken some time between sending and receiving, so the estimate moves only if it is outside that.
    this.#offset = Math.min(Math.max(this.#offset, reading - receivedAt), reading - sentAt);
    if (this.#isSilent()) {
      const silenceMs = Number.isFinite(this.#answeredAt) ? receivedAt - this.#answeredAt : 0;
      this.noteTrouble(Math.min(silenceMs, LONGEST_BACKOFF_MS));
    }
    this.#answeredAt = receivedAt;
  }

  /** When the last outage ended, or this node started. */
  get troubleAt(): number {
    return this.#troubleAt;
  }

  noteTrouble(lastingMs = 0): void {
    this.#troubleAt = Math.max(this.#troubleAt, this.now() + lastingMs);
  }

  /** Whether a node has been out of touch with the database, or this one not yet running, at any time since `time`. */
  wasOutSince(time: number): boolean {
    return this.#troubleAt > time || this.#isSilent();
  }

  #isSilent(): boolean {
    return performance.now() - this.#answeredAt > LONGEST_SILENCE_MS;
  }
}
