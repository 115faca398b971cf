import type { Random } from '../../chance/random.ts';

/** Mulberry32. Rollouts need numbers that repeat, not numbers that are secret, and HMAC would be most of their work. */
export function quickRandom(seed: number, stream: number): Random {
  let state = Math.imul(seed ^ Math.imul(stream + 1, 0x9e3779b1), 0x85ebca6b) ^ stream;
  return {
    below(bound) {
      state = (state + 0x6d2b79f5) | 0;
      let word = Math.imul(state ^ (state >>> 15), state | 1);
      word ^= word + Math.imul(word ^ (word >>> 7), word | 61);
      return Math.floor((((word ^ (word >>> 14)) >>> 0) / 2 ** 32) * bound);
    },
  };
}
