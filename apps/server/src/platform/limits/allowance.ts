import { LRUCache } from 'lru-cache';
import { type Rate, REMEMBERED_ADDRESSES } from './limits.ts';

/** What each key may spend in a window of time, on things whose cost varies or that are not requests. */
export class Allowance {
  readonly #rate: Rate;
  readonly #windows = new LRUCache<string, { spent: number; endsAt: number }>({ max: REMEMBERED_ADDRESSES });

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** Returns 0 if the cost was paid, or else the seconds until it can be. */
  spend(key: string, cost = 1): number {
    const now = Date.now();
    const last = this.#windows.get(key);
    const window = last && now < last.endsAt ? last : { spent: 0, endsAt: now + this.#rate.timeWindow };
    this.#windows.set(key, window);
    if (window.spent + cost > this.#rate.max) return Math.ceil((window.endsAt - now) / 1000);
    window.spent += cost;
    return 0;
  }
}
