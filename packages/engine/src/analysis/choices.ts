// Judges a seat's own move by playing it, and the moves that it passed over, out in the same worlds.
import type { Move, View } from '@ninelives/events';
import { isDodge } from '../bots/situation.ts';
import { totalWorth, worthOf } from '../bots/worth.ts';
import { type Estimate, isBeyondNoise, MOVES_PER_DEAL, pairedGap, rollOutLabelled, Z_99 } from './estimates.ts';
import { isSameMove, standardMove } from './steps.ts';
import type { Worlds } from './worlds.ts';

export interface Choice {
  worlds: Worlds;
  view: View;
  seat: number;
  played: Move;
  label: string;
}

interface Advice {
  move: Move;
  /** How much more often it wins than the move that was made. */
  gain: Estimate;
}

const MOST_ALTERNATIVES = 4;
const MOST_WORLDS = 600;

/** Undefined leaves the move to the bot that plays the rollouts. */
type Opening = Move | undefined;

/** For each move, whether it won in each world. */
function trials(
  { worlds, seat, label }: Choice,
  moves: readonly Opening[],
  purpose: string,
  budget: number,
): number[][] {
  const results = moves.map((): number[] => []);
  for (let world = 0, spent = 0; spent < budget && world < MOST_WORLDS; world++) {
    moves.forEach((move, index) => {
      const rollout = rollOutLabelled(worlds, `${label}:${purpose}:${world}`, move && { seat, move });
      results[index]?.push(Number(rollout.winner === seat));
      spent += rollout.moves + MOVES_PER_DEAL;
    });
  }
  return results;
}

function gapBetween(choice: Choice, one: Move, other: Opening, purpose: string, budget: number, z?: number): Estimate {
  const [ones = [], others = []] = trials(choice, [one, other], purpose, budget);
  const differences = ones.map((won, world) => won - (others[world] ?? 0));
  return pairedGap(differences, z);
}

/** What the move gained or lost against the standard move, or 0 if rollouts cannot tell them apart. */
export function meritOf(choice: Choice, budget: number, advice: Advice | null): number {
  const { played, view, seat } = choice;
  // The bot hides anywhere at random and never plays out of turn, so for those there is no one move to compare with.
  const standard = played.type !== 'hide' && view.prompt?.seats.includes(seat) ? standardMove(view) : undefined;
  if (standard && isSameMove(played, standard)) return 0;
  if (standard && advice && isSameMove(advice.move, standard)) return -advice.gain.value;
  const gap = gapBetween(choice, played, undefined, 'merit', budget);
  return isBeyondNoise(gap) ? gap.value : 0;
}

function hidings({ kittens, owed, drawPile }: View): Move[] {
  const depths = [owed - 1, owed, drawPile].map((depth) => Math.min(depth, drawPile));
  return depths.map((depth) => ({ type: 'hide', positions: Array.from({ length: kittens }, () => depth) }));
}

/** Ways out of a draw come first, and among the rest whatever costs least. */
function costOf(move: Move): number {
  if (move.type === 'give') return worthOf(move.card);
  if (move.type !== 'play') return 0;
  return move.cards.length === 1 && isDodge(move.cards[0]) ? 0.5 : totalWorth(move.cards);
}

function alternativesTo({ view, played }: Choice): Move[] {
  const legal = view.legal.filter(({ type }) => type !== 'explode').sort((one, other) => costOf(one) - costOf(other));
  const moves = [played, ...(played.type === 'hide' ? hidings(view) : [standardMove(view), ...legal])];
  const distinct = moves.filter((move, index) => moves.findIndex((other) => isSameMove(move, other)) === index);
  return distinct.slice(1, 1 + MOST_ALTERNATIVES);
}

/** The best of several noisy results flatters itself, so the front runner has to win again in fresh worlds. */
export function betterMove(choice: Choice, budget: number): Advice | null {
  const moves = alternativesTo(choice);
  const heats = moves.length > 1 ? trials(choice, moves, 'heat', budget / 2) : moves.map(() => []);
  const wins = heats.map((results) => results.reduce((sum, won) => sum + won, 0));
  const move = moves[wins.indexOf(Math.max(...wins))];
  if (!move) return null;
  const gain = gapBetween(choice, move, choice.played, 'final', budget / 2, Z_99);
  return gain.value > gain.margin ? { move, gain } : null;
}
