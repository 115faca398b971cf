import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Signals } from '../../platform/signals.ts';
import type { DatabaseClock } from '../../platform/storage/clock.ts';
import { isOutage } from '../../platform/storage/errors.ts';
import type { Pulse } from '../../platform/storage/pulse.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { readAnnotations } from './annotations.ts';
import { type Append, writeAppends } from './append-statement.ts';
import { readLine } from './logs.ts';

const MAX_BATCH = 500;
const ATTEMPTS = 3;
const RETRY_PAUSE_MS = 50;

interface Waiting {
  append: Append;
  resolve(committed: boolean): void;
  reject(error: unknown): void;
}

/** Shares commits: appends that arrive while one is in flight go together in the next. */
export class Appender {
  readonly #db: Database;
  readonly #clock: DatabaseClock;
  readonly #signals: Signals;
  readonly #pulse: Pick<Pulse, 'announce'> | undefined;
  #waiting: Waiting[] = [];
  #flushing = false;

  constructor(db: Database, clock: DatabaseClock, signals: Signals, pulse?: Pick<Pulse, 'announce'>) {
    this.#db = db;
    this.#clock = clock;
    this.#signals = signals;
    this.#pulse = pulse;
  }

  /** True once committed, false if the match had moved on. If it rejects with an outage, the outcome is unknown. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ append, resolve, reject });
      if (!this.#flushing) void this.#flush();
    });
  }

  async #flush(): Promise<void> {
    this.#flushing = true;
    while (this.#waiting.length > 0) {
      // PGlite answers without yielding, so without this pause no other move could join the batch.
      await nextTurn();
      await this.#commit(this.#takeBatch());
    }
    this.#flushing = false;
  }

  /** One statement can move a head only once, so a second append to a match waits for the next batch. */
  #takeBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    for (const waiting of this.#waiting.splice(0)) {
      const { id } = waiting.append.game;
      if (batch.has(id) || batch.size === MAX_BATCH) this.#waiting.push(waiting);
      else batch.set(id, waiting);
    }
    return [...batch.values()];
  }

  async #commit(batch: readonly Waiting[]): Promise<void> {
    try {
      const startedAt = performance.now();
      const committed = await this.#write(batch.map(({ append }) => append));
      this.#signals.emit('commit', batch.length, performance.now() - startedAt);
      for (const { append, resolve } of batch) resolve(committed.has(append.game.id));
    } catch (error) {
      // One match's bad row must fail that match alone.
      if (batch.length > 1 && !isOutage(error)) for (const waiting of batch) await this.#commit([waiting]);
      else {
        for (const { append, reject } of batch) {
          this.#signals.emit('append-failed', append, error);
          reject(error);
        }
      }
    }
  }

  /** A connection can die after its commit. So a retry can conflict with its own first try, which counts as success. */
  async #write(appends: readonly Append[], attempt = 1): Promise<Set<string>> {
    try {
      await this.#pulse?.announce();
      const committed = await writeAppends(this.#db, appends);
      if (attempt === 1) return committed;
      for (const append of appends) {
        if (!committed.has(append.game.id) && (await this.#isStored(append))) committed.add(append.game.id);
      }
      return committed;
    } catch (error) {
      if (!isOutage(error)) throw error;
      this.#clock.noteTrouble();
      if (attempt === ATTEMPTS) throw error;
      await sleep(RETRY_PAUSE_MS);
      return this.#write(appends, attempt + 1);
    }
  }

  async #isStored({ game, lines, annotations, circumstances }: Append): Promise<boolean> {
    if (lines.length > 0) return (await readLine(this.#db, game.id, game.seq)) === lines.at(-1);
    const stored = (await readAnnotations(this.#db, game.id))[circumstances.annotations.length - 1];
    return JSON.stringify(stored) === JSON.stringify(annotations.at(-1));
  }
}
