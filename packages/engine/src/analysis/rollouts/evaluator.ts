// Guesses each seat's chance of winning, so that a rollout can stop early. It is a small network that scores each
// seat, and knows no rules. `bench/analysis/train.ts` fits it.
import type { Game } from '../../state/game.ts';
import { contendersOf, FEATURES, featuresOf } from './features.ts';
import { WEIGHTS } from './weights.ts';

export const UNITS = 16;

/** Each hidden unit has a weight for each feature, then its bias, then its weight in the score. */
export const UNIT_SIZE = FEATURES + 2;

/** How strongly a unit fires for the row of features that starts at `start`. */
export function activation(weights: Float64Array, unit: number, rows: Float32Array, start: number): number {
  const first = unit * UNIT_SIZE;
  let sum = weights[first + FEATURES] as number;
  for (let index = 0; index < FEATURES; index++)
    sum += (weights[first + index] as number) * (rows[start + index] as number);
  return Math.max(sum, 0);
}

/** Shares out one win among the rows. */
export function sharesOf(weights: Float64Array, rows: Float32Array): number[] {
  const strengths: number[] = [];
  let total = 0;
  for (let start = 0; start < rows.length; start += FEATURES) {
    let score = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      score += activation(weights, unit, rows, start) * (weights[unit * UNIT_SIZE + FEATURES + 1] as number);
    }
    strengths.push(Math.exp(score));
    total += Math.exp(score);
  }
  return strengths.map((strength) => strength / total);
}

const FITTED = /* @__PURE__ */ Float64Array.from(WEIGHTS.trim().split(/\s+/), Number);

/** By seat, in a whole state that has ended or is at the start of a turn. */
export function evaluate(game: Game): number[] {
  if (game.winner !== null) return game.seats.map((_, seat) => Number(seat === game.winner));
  const contenders = contendersOf(game);
  const shares = sharesOf(FITTED, featuresOf(game, contenders));
  return game.seats.map((_, seat) => shares[contenders.indexOf(seat)] ?? 0);
}
