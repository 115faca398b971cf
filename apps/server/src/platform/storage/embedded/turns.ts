import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';

/** Statements follow one another for this long before sockets and timers get a turn. */
const LONGEST_RUN_MS = 5;
/** A move takes this many turns of the event loop to get from its socket to the database. */
const TURNS_OF_A_MOVE = 4;

/**
 * Whose turn it is on the one connection. PGlite runs on the main thread and answers without yielding, so a long
 * chore or a crowd of readers would otherwise stop every table.
 */
export class Turns {
  readonly #urgent: (() => void)[] = [];
  readonly #ordinary: (() => void)[] = [];
  #isTaken = false;
  #runStartedAt: number | null = null;

  /** The caller must `release` afterwards. An urgent turn comes before every ordinary one that is waiting. */
  take({ isUrgent = false } = {}): Promise<void> {
    return new Promise((resolve) => {
      (isUrgent ? this.#urgent : this.#ordinary).push(resolve);
      if (!this.#isTaken) void this.#passOn();
    });
  }

  release(): void {
    void this.#passOn();
  }

  async #passOn(): Promise<void> {
    this.#isTaken = true;
    if (this.#hasRunTooLong()) await this.#letMovesIn();
    const next = this.#urgent.shift() ?? this.#ordinary.shift();
    this.#isTaken = next !== undefined;
    if (!next) return;
    this.#noteRun();
    next();
  }

  async #letMovesIn(): Promise<void> {
    let turns = 0;
    do await nextTurnOfLoop();
    while (++turns < TURNS_OF_A_MOVE && this.#urgent.length === 0);
  }

  #hasRunTooLong(): boolean {
    return this.#runStartedAt !== null && performance.now() - this.#runStartedAt > LONGEST_RUN_MS;
  }

  /** A run lasts until the event loop next turns. */
  #noteRun(): void {
    if (this.#runStartedAt !== null) return;
    this.#runStartedAt = performance.now();
    setImmediate(() => {
      this.#runStartedAt = null;
    });
  }
}
