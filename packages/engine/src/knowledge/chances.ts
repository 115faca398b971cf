// What a viewer can say of the draw pile. `known` is always the fold of the events that the viewer was sent.
import { isKitten, type View } from '@ninelives/events';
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

/** The chance of a kitten at a depth, for all that the viewer knows. It is 0 or 1 only if that is certain. */
export function kittenChance(known: Game, depth = 0): number {
  const { drawPile, hunches } = known;
  const slot = drawPile[depth];
  if (slot !== null) return Number(isKitten(slot));
  if (hunches.trail) return weighedChance(follow(hunches.trail), depth);
  let [kittens, unseen] = [kittensInPile(known).length, 0];
  for (const other of drawPile) {
    if (other === null) unseen++;
    else if (isKitten(other)) kittens--;
  }
  return kittens / unseen;
}

/** The same for one who remembers only the cards that it is sure of, which is all that a view holds. */
export function riskAt(view: View, depth: number): number {
  const known = view.known.find(({ index }) => index === depth);
  if (known) return Number(isKitten(known.card));
  if (depth >= view.drawPile || depth < 0) return 0;
  const located = view.known.filter(({ card }) => isKitten(card)).length;
  return (kittensInPile(view).length - located) / (view.drawPile - view.known.length);
}
