// What a viewer can say of the draw pile. `known` is always the fold of the events that the viewer was sent.
import { isKitten } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { kittensInPile } from '../state/kittens.ts';
import type { Clue, Trail } from './clues.ts';
import { chanceAt, type Weighted } from './layouts.ts';
import { layoutsAround, likelyAfter } from './likely.ts';

/** The fold only notes its clues. They are worked through when someone asks, from where the last question left off. */
const workedOut = new WeakMap<Trail, readonly Weighted[]>();

function follow(trail: Trail): readonly Weighted[] {
  const clues: Clue[] = [];
  let from = trail;
  for (; 'earlier' in from && !workedOut.has(from); from = from.earlier) clues.push(from.clue);
  const start = workedOut.get(from) ?? ('pile' in from ? layoutsAround(from.pile, from.kittens) : []);
  const layouts = clues.reduceRight<readonly Weighted[]>(likelyAfter, start);
  workedOut.delete(from);
  workedOut.set(trail, layouts);
  return layouts;
}

/** Every way that the pile may lie, with its chance. */
export const layoutsOf = (known: Game): readonly Weighted[] =>
  known.hunches.trail ? follow(known.hunches.trail) : layoutsAround(known.drawPile, kittensInPile(known));

/** Rounding must not turn a doubt into a certainty. */
const LEAST_DOUBT = 1e-9;

function weighedChance(layouts: readonly Weighted[], depth: number): number {
  let [kitten, safe] = [0, 0];
  for (const { layout, weight } of layouts) {
    const chance = chanceAt(layout, depth);
    kitten += weight * chance;
    safe += weight * (1 - chance);
  }
  return safe === 0 ? 1 : Math.min(kitten / (kitten + safe), 1 - LEAST_DOUBT);
}

/** The chance of a kitten at a depth, for one who remembers only the cards that it is sure of. */
export function plainChance(known: Game, depth = 0): number {
  const { drawPile, faceUp, prompt } = known;
  const slot = drawPile[depth];
  if (slot !== null) return Number(isKitten(slot));
  let [kittens, unseen] = [kittensInPile(known).length, 0];
  for (const other of drawPile) {
    if (other === null) unseen++;
    else if (isKitten(other)) kittens--;
  }
  // A face-up kitten would show if it were on top.
  const lower = depth === 0 && prompt?.kind === 'turn' ? faceUp.filter((card) => !drawPile.includes(card)).length : 0;
  return (kittens - lower) / (unseen - lower);
}

/** The chance of a kitten at a depth, for all that the viewer knows. It is 0 or 1 only if that is certain. */
export function kittenChance(known: Game, depth = 0): number {
  const { trail } = known.hunches;
  return trail && known.drawPile[depth] === null ? weighedChance(follow(trail), depth) : plainChance(known, depth);
}
