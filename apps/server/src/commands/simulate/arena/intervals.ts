// The matches of one deal share their cards, so they are not independent. A deal is therefore one observation.
import { Z_95 } from '@ninelives/engine';

/** A mean over deals, with the bounds of its 95% interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `extremes` are made-up deals that widen the interval, so that a few deals which all agree claim no certainty. */
function estimate(values: readonly number[], extremes: readonly number[]): Estimate {
  const padded = [...values, ...extremes];
  const [mean, centre] = [meanOf(values), meanOf(padded)];
  const variance = meanOf(padded.map((value) => (value - centre) ** 2));
  const reach = Z_95 * Math.sqrt(variance / (padded.length - 1));
  return {
    mean,
    low: Math.max(Math.min(...extremes), Math.min(mean, centre - reach)),
    high: Math.min(Math.max(...extremes), Math.max(mean, centre + reach)),
  };
}

/** `shares` has, for each deal, the share of its matches that were won. */
export const winRateOf = (shares: readonly number[]): Estimate => estimate(shares, [0, 0, 1, 1]);

/** By how much `shares` exceeds `others`, deal by deal. The luck that both had cancels out. */
export const leadOf = (shares: readonly number[], others: readonly number[]): Estimate =>
  estimate(
    shares.map((share, deal) => share - (others[deal] ?? 0)),
    [-1, 1],
  );
