const SAMPLES_KEPT = 4;

/** Estimates the server's time from the `now` of its frames. */
export class ServerClock {
  #offsets: number[] = [];

  sample(now: number): void {
    this.#offsets = [now - Date.now(), ...this.#offsets].slice(0, SAMPLES_KEPT);
  }

  /** A delay only ever makes a sample too low, so the highest is the best. */
  now(): number {
    return Date.now() + (this.#offsets.length > 0 ? Math.max(...this.#offsets) : 0);
  }
}
