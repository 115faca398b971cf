import type { DatabaseClock } from '../platform/storage/clock.ts';

/** Rings at a time on the database's clock. Most moves put that time off, which costs no new timer. */
export class Alarm {
  readonly #clock: Pick<DatabaseClock, 'now'>;
  readonly #ring: () => void;
  #due: number | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(clock: Pick<DatabaseClock, 'now'>, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  set(due: number | null): void {
    const isPutOff = due !== null && this.#due !== null && due >= this.#due;
    this.#due = due;
    if (isPutOff) return;
    clearTimeout(this.#timer);
    if (due !== null) this.#timer = setTimeout(() => this.#check(due), Math.max(0, due - this.#clock.now()) + 1);
  }

  #check(setFor: number): void {
    const due = this.#due;
    this.#due = null;
    if (due === setFor) this.#ring();
    else this.set(due);
  }
}
