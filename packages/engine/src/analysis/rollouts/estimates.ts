import { Z_95 } from '../../simulation/statistics.ts';

/** A figure from rollouts. It lies within `margin` of what endless rollouts would give, 19 times in 20. */
export interface Estimate {
  value: number;
  margin: number;
}

/** One imagined upset of this size keeps a short run of equal results from passing for certainty. */
const UPSET = 0.15;

export const meanOf = (samples: readonly number[]): number =>
  samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

export function estimateOf(samples: readonly number[], upset = UPSET): Estimate {
  const value = meanOf(samples);
  const squares = samples.reduce((sum, sample) => sum + (sample - value) ** 2, upset ** 2);
  return { value, margin: (Z_95 * Math.sqrt(squares)) / samples.length };
}

/** How much better one move does than another, in the worlds in which both were played. */
export function pairedGap(one: readonly number[], other: readonly number[]): Estimate {
  const shared = one.slice(0, other.length);
  return estimateOf(shared.map((sample, world) => sample - (other[world] ?? 0)));
}

/** To a hundredth of a point, which also hides how the last digits of `Math.exp` differ between browsers. */
export const rounded = (share: number): number => Math.round(share * 10_000) / 10_000 + 0;
