// Plays a move and its alternatives in the same worlds, and spends the rollouts where the choice is close.
import type { Move } from '@ninelives/events';
import { bestOf } from '../../bots/worth.ts';
import { type Estimate, meanOf, pairedGap } from '../rollouts/estimates.ts';
import type { Opening, Position } from '../rollouts/position.ts';
import { stakeOf, THRESHOLDS } from './grades.ts';

export interface Race {
  position: Position;
  seat: number;
  /** For the heats, and for the final. */
  horizon: number;
  farHorizon: number;
  /** In moves, for the heats. */
  budget: number;
  openingOf: (move: Move) => Opening;
  /** Whether the seat is still on turn after the move that it made. */
  keepsTurn: boolean;
  /** Whether a move goes to the heart of the matter, as a Skip does when a kitten is on top. */
  isPlain: (move: Move) => boolean;
}

export interface Result {
  best: Move;
  /** How far `best` is ahead of the move that was made, and the most that any move may be. */
  gap: Estimate;
  worst: number;
  /** The seat's chance with the move that was made. */
  chance: number;
}

interface Runner {
  move: Move;
  next?: Move;
  /** The seat's chance in each world so far. */
  chances: number[];
}

const FIRST_HEAT = 24;
const GROWTH = 1.5;
/** The worlds of a final are numbered from here, so that none was seen in the heats. */
const FRESH = 1_000_000;
/** The heats may take so many budgets while the move that was made could still be a blunder. */
const LONG_HEATS = 2.5;
/** A final may take so many budgets, and more while what looks like a mistake is still within the noise. */
const [FINAL, LONG_FINAL] = [1.2, 4];
/** A plain move is named if it gains this share of what a cleverer one does. */
const PLAIN_ENOUGH = 0.6;

/** Adds worlds in growing batches until `field` has nobody left to run, or the moves that `budget` allows are spent. */
function run(
  race: Race,
  first: number,
  horizon: number,
  budget: () => number,
  field: (worlds: number) => readonly Runner[],
): void {
  const { position, seat, openingOf } = race;
  const start = position.moves;
  const hasMovesLeft = () => position.moves - start < race.budget || position.moves - start < budget();
  let world = 0;
  for (let runners = field(0); runners.length > 0 && hasMovesLeft(); runners = field(world)) {
    const openings = runners.map(({ move, next }) => (next ? { seat, move, next } : openingOf(move)));
    const end = Math.max(FIRST_HEAT, world * GROWTH);
    for (; world < end && (world < FIRST_HEAT || hasMovesLeft()); world++) {
      const results = position.trial(first + world, openings, horizon);
      for (const [index, { chances }] of runners.entries()) chances.push(results[index]?.[seat] ?? 0);
    }
  }
}

const top = ({ value, margin }: Estimate) => value + margin;

/**
 * The best of several noisy results flatters itself, so the front runner is measured again in fresh worlds. A move that
 * left the better one open is also tried with that to follow, so that it is not blamed for what a bot would do next.
 */
function final(race: Race, played: Move, best: Move): Result {
  const better: Runner = { move: best, chances: [] };
  const lines: Runner[] = [{ move: played, chances: [] }];
  if (race.keepsTurn && best.type === 'play') lines.push({ move: played, next: best, chances: [] });
  const made = () => bestOf(lines, ({ chances }) => meanOf(chances))?.chances ?? [];

  function budget(): number {
    const { value, margin } = pairedGap(better.chances, made());
    const isInDoubt = value >= THRESHOLDS.mistake * stakeOf(meanOf(better.chances)) && value < margin * GROWTH;
    return race.budget * (isInDoubt ? LONG_FINAL : FINAL);
  }

  run(race, FRESH, race.farHorizon, budget, (worlds) => {
    if (worlds < 2 * FIRST_HEAT) return [better, ...lines];
    const gap = pairedGap(better.chances, made());
    const stake = stakeOf(meanOf(better.chances));
    const isSlight = gap.value < THRESHOLDS.inaccuracy * stake && top(gap) < THRESHOLDS.mistake * stake;
    return isSlight || gap.margin < gap.value / 5 ? [] : [better, ...lines];
  });
  const gap = pairedGap(better.chances, made());
  return { best, gap, worst: top(gap), chance: meanOf(made()) };
}

export function runRace(race: Race, played: Move, alternatives: readonly Move[]): Result {
  const made: Runner = { move: played, chances: [] };
  let rivals = alternatives.map((move): Runner => ({ move, chances: [] }));
  const all = rivals;
  const gapOf = ({ chances }: Runner) => pairedGap(chances, made.chances);
  const leaderOf = (some: readonly Runner[]) => bestOf(some, (runner) => gapOf(runner).value);
  const stake = () => stakeOf(meanOf(made.chances) + Math.max(0, ...rivals.map((runner) => gapOf(runner).value)));
  const mayBeGrave = (gap: Estimate) => top(gap) >= THRESHOLDS.blunder * stake();

  run(
    race,
    0,
    race.horizon,
    () => race.budget * (rivals.some((runner) => mayBeGrave(gapOf(runner))) ? LONG_HEATS : 1),
    (worlds) => {
      if (worlds === 0) return [made, ...rivals];
      const [leader = made, slight] = [leaderOf(rivals), THRESHOLDS.inaccuracy * stake()];
      const mayLead = ({ chances }: Runner) => {
        const behind = pairedGap(leader.chances, chances);
        return behind.value <= behind.margin / 2;
      };
      rivals = rivals.filter((runner) => top(gapOf(runner)) > slight && mayLead(runner));
      const isDecided = rivals.length === 1 && gapOf(leader).value - gapOf(leader).margin > slight;
      return rivals.length === 0 || isDecided ? [] : [made, ...rivals];
    },
  );

  const chance = meanOf(made.chances);
  const leader = leaderOf(rivals.length > 0 ? rivals : all);
  if (!leader) return { best: played, gap: { value: 0, margin: 0 }, worst: 0, chance };
  const gap = gapOf(leader);
  if (gap.value < THRESHOLDS.inaccuracy * stake() && !(gap.value > 0 && mayBeGrave(gap))) {
    return {
      best: leader.move,
      gap,
      worst: Math.max(...[leader, ...rivals].map((runner) => top(gapOf(runner)))),
      chance,
    };
  }
  const plain = leaderOf(all.filter(({ move }) => race.isPlain(move)));
  return final(race, played, (plain && gapOf(plain).value >= PLAIN_ENOUGH * gap.value ? plain : leader).move);
}
