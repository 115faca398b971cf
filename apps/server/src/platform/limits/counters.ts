// The ways in which a node counts what its clients use. The bounds themselves are in `limits.ts`.
import { LRUCache } from 'lru-cache';
import { ApiError } from '../api-error.ts';
import type { Signals } from '../signals.ts';
import {
  FRAME_BURST,
  FRAMES_PER_SECOND,
  LIMIT_MESSAGES,
  type Limit,
  type Rate,
  REMEMBERED_ADDRESSES,
} from './limits.ts';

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

/** Counts how many of something each key holds at once. */
export class Quota {
  readonly #max: number;
  readonly #held = new Map<string, number>();

  constructor(max: number) {
    this.#max = max;
  }

  /** Returns the function that gives it back, or null if the key has its fill. */
  take(key: string): (() => void) | null {
    const held = this.#held.get(key) ?? 0;
    if (held >= this.#max) return null;
    this.#held.set(key, held + 1);
    return () => {
      const left = (this.#held.get(key) ?? 0) - 1;
      if (left > 0) this.#held.set(key, left);
      else this.#held.delete(key);
    };
  }
}

/** One socket's allowance of frames, as a token bucket. */
export class FrameBudget {
  #left = FRAME_BURST;
  #countedAt = performance.now();

  /** False if the frame is one too many. */
  spend(): boolean {
    const now = performance.now();
    this.#left = Math.min(FRAME_BURST, this.#left + ((now - this.#countedAt) * FRAMES_PER_SECOND) / 1000) - 1;
    this.#countedAt = now;
    return this.#left >= 0;
  }

  /** For a move that was played: the rules bound those, so a bot may play as fast as it can. */
  refund(): void {
    this.#left++;
  }
}

/** Counts a request that has met a limit, and gives the error for it. */
export function overLimit(signals: Signals, limit: Limit): ApiError {
  signals.emit('limited', limit);
  return new ApiError('rate-limited', LIMIT_MESSAGES[limit]);
}

/** Refuses a request whose allowance says to wait, and tells the client for how long. */
export function refuseIfSpent(
  signals: Signals,
  limit: Limit,
  reply: { header(name: string, value: number): unknown },
  waitSeconds: number,
): void {
  if (waitSeconds === 0) return;
  reply.header('retry-after', waitSeconds);
  throw overLimit(signals, limit);
}
