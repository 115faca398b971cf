import { randomStream, seedFromText } from '../chance/random.ts';
import { rateOf, Z_95 } from '../simulation/statistics.ts';
import { rollOut, type SeatMove } from './rollout.ts';
import type { Worlds } from './worlds.ts';

/** A figure from rollouts. It lies within `margin` of what endless rollouts would give, 19 times in 20. */
export interface Estimate {
  value: number;
  margin: number;
}

export const isBeyondNoise = ({ value, margin }: Estimate): boolean => Math.abs(value) > margin;

/** Of two estimates from separate rollouts. */
export const difference = (after: Estimate, before: Estimate): Estimate => ({
  value: after.value - before.value,
  margin: Math.hypot(after.margin, before.margin),
});

/** Plays out the world that a label names. The same label gives the same cards and the same luck. */
export function rollOutLabelled(worlds: Worlds, label: string, opening?: SeatMove) {
  const seed = seedFromText(label);
  return rollOut(worlds(seed), randomStream(seed, 'bots'), opening);
}

/** Work is counted in moves and never in time, so that every machine arrives at the same figures. */
export const MOVES_PER_DEAL = 4;
const MOST_ROLLOUTS = 1500;

/** The rollouts so far from one position. */
export class Tally {
  rollouts = 0;
  readonly #wins: number[];
  readonly #worlds: Worlds;
  readonly #label: string;

  constructor(worlds: Worlds, seats: number, label: string) {
    this.#wins = Array.from({ length: seats }, () => 0);
    this.#worlds = worlds;
    this.#label = label;
  }

  /** Adds rollouts until about this many moves are spent. */
  sample(moves: number): void {
    for (let spent = 0; spent < moves && this.rollouts < MOST_ROLLOUTS; this.rollouts++) {
      const rollout = rollOutLabelled(this.#worlds, `${this.#label}:${this.rollouts}`);
      this.#wins[rollout.winner] = (this.#wins[rollout.winner] ?? 0) + 1;
      spent += rollout.moves + MOVES_PER_DEAL;
    }
  }

  chanceOf(seat: number): Estimate {
    const { rate, low, high } = rateOf(this.#wins[seat] ?? 0, this.rollouts);
    return { value: rate, margin: Math.max(rate - low, high - rate) };
  }
}

/** Stricter than 95%, since a review tests several steps and advice should seldom be a fluke. */
export const Z_99 = 2.58;

/** How much more often one move wins than another, from the same worlds: each difference is 1, 0 or −1. */
export function pairedGap(differences: readonly number[], z = Z_95): Estimate {
  const count = differences.length;
  const value = differences.reduce((sum, one) => sum + one, 0) / count;
  // One imagined upset keeps a short run of equal results from passing for certainty.
  const squares = differences.reduce((sum, one) => sum + (one - value) ** 2, 1);
  return { value, margin: (z * Math.sqrt(squares)) / count };
}
