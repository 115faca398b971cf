import type { FastifyInstance } from 'fastify';
import type { Logger } from './log.ts';
import { isOutage } from './storage/errors.ts';

const INTERVAL_MS = 2000;

/** Work that a node does again and again, and sooner on demand, but never twice at once. */
export class Chore {
  readonly #work: () => Promise<void>;
  readonly #intervalMs: number;
  readonly #stopping = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | null = null;

  constructor(name: string, log: Logger, work: (signal: AbortSignal) => Promise<void>, intervalMs = INTERVAL_MS) {
    this.#intervalMs = intervalMs;
    // The node's upkeep reports an outage, and the next round makes up for any failure.
    this.#work = () =>
      work(this.#stopping.signal).catch((error) => {
        if (!isOutage(error)) log.error({ err: error, chore: name }, 'A chore failed');
      });
  }

  start(): void {
    this.#timer = setInterval(() => this.run(), this.#intervalMs);
  }

  /** Resolves after a round that began no earlier than this call. Callers who wait together share that round. */
  run(): Promise<void> {
    this.#next ??= this.#last.then(() => {
      this.#next = null;
      return this.#stopping.signal.aborted ? undefined : this.#work();
    });
    this.#last = this.#next;
    return this.#next;
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#stopping.abort();
    return this.#last;
  }
}

export function runWhileOpen(app: Pick<FastifyInstance, 'addHook'>, chores: readonly Chore[]): void {
  app.addHook('onReady', async () => {
    for (const chore of chores) chore.start();
  });
  app.addHook('onClose', async () => {
    await Promise.all(chores.map((chore) => chore.stop()));
  });
}
