// Bayes' rule for each clue: a layout leads to those that are named, by their weights, or is ruled out by naming none.
import { type Card, IMPLODING, isKitten, type Slot } from '@ninelives/events';
import { orderings } from '../chance/random.ts';
import { ImpossibleEvent } from '../state/game.ts';
import type { Clue, ClueOf } from './clues.ts';
import {
  asMark,
  cut,
  isRun,
  type Layout,
  type Mark,
  marksKitten,
  runOf,
  single,
  turnUp,
  type Weighted,
} from './layouts.ts';

type Follow = (next: Layout, weight: number) => void;

/** How often a rival who digs is taken to do the obvious: keep a safe card, or go past a kitten. */
export const SOUND_DIGGING = 0.9;

/** About how often an unseen safe card is of one given kind. */
const SAME_KIND = 0.1;

/** How likely a card of which `mark` was supposed is to turn out as `card`. One that stays unseen is safe. */
function fit(mark: Mark, card: Card | undefined): number {
  if (card === undefined) return Number(!marksKitten(mark));
  if (mark === 'safe') return isKitten(card) ? 0 : SAME_KIND;
  return Number(mark === asMark(card));
}

function look(layout: Layout, { cards = [] }: Pick<ClueOf<'look'>, 'cards'>, follow: Follow): void {
  turnUp(layout, cards.length, (top, below, chance) => {
    const likelihood = top.reduce((product, mark, depth) => product * fit(mark, cards[depth]), chance);
    follow([...cards.map(asMark), ...below], likelihood);
  });
}

/** A secret order is taken to be any, with equal chance. */
function reorder(layout: Layout, { count, order }: ClueOf<'reorder'>, follow: Follow): void {
  const [first] = layout;
  if (isRun(first) && first.size >= count) follow(layout, 1);
  else {
    turnUp(layout, count, (top, below, chance) => {
      const orders = order ? [top.map((mark, place) => top[order[place] ?? place] ?? mark)] : orderings(top);
      for (const marks of orders) follow([...marks, ...below], chance / orders.length);
    });
  }
}

function draw(layout: Layout, { depth, card }: ClueOf<'draw'>, follow: Follow): void {
  if (depth !== undefined) {
    single(layout, depth, (above, mark, below, chance) => follow([...above, ...below], chance * fit(mark, card)));
    return;
  }
  turnUp(layout, 2, ([first = 'safe', second = 'safe'], below, chance) => {
    const keeps = marksKitten(first) ? 1 - SOUND_DIGGING : SOUND_DIGGING;
    follow([second, ...below], chance * keeps * fit(first, card));
    follow([first, ...below], chance * (1 - keeps) * fit(second, card));
  });
}

/** A secret depth is taken to be any, with equal chance. A run of n cards has n + 1 gaps, and stays well shuffled. */
function hide(layout: Layout, { card, depth }: Pick<ClueOf<'hide'>, 'card' | 'depth'>, follow: Follow): void {
  if (depth !== undefined) {
    cut(layout, depth, (above, below, chance) => follow([...above, asMark(card), ...below], chance));
    return;
  }
  for (let index = 0; index <= layout.length; index++) {
    const part = layout[index];
    if (isRun(part)) follow(layout.with(index, runOf([part, asMark(card)])), part.size + 1);
    else if (!isRun(layout[index - 1])) follow(layout.toSpliced(index, 0, runOf([asMark(card)])), 1);
  }
}

const LIKELY: { [Type in Clue['type']]: (layout: Layout, clue: ClueOf<Type>, follow: Follow) => void } = {
  shuffle: (layout, _clue, follow) => follow([runOf(layout)], 1),
  look,
  reorder,
  draw,
  hide,
  bury: (layout, { card }, follow) => follow([...layout, card ?? 'safe'], 1),
  'show-top'(layout, { card }, follow) {
    if (card) look(layout, { cards: [card] }, follow);
    else single(layout, 0, (_above, mark, below, chance) => mark === IMPLODING || follow([mark, ...below], chance));
  },
};

/** Up to this many layouts, the chances are exact. */
export const MOST_LAYOUTS = 400;

/** The weight of "it may lie any way at all", which keeps a sample from ruling out what is only unlikely. */
const BENEFIT_OF_DOUBT = 1e-6;

/** Keeps the heavy layouts, and of the light ones an evenly spaced sample that carries their weight. */
function sampled(layouts: readonly Weighted[]): Weighted[] {
  const share = 2 / MOST_LAYOUTS;
  const kept = [{ layout: [runOf(layouts[0]?.layout ?? [])] as Layout, weight: BENEFIT_OF_DOUBT }];
  let carried = share / 2;
  for (const { layout, weight } of layouts) {
    if (weight >= share) kept.push({ layout, weight });
    else carried += weight;
    if (carried < share) continue;
    kept.push({ layout, weight: share });
    carried -= share;
  }
  return kept;
}

function keyOf(layout: Layout): string {
  let key = '';
  for (const part of layout) key += isRun(part) ? `${part.size}.${part.kittens}.${part.imploding} ` : `${part} `;
  return key;
}

function update(layouts: readonly Weighted[], branch: (layout: Layout, follow: Follow) => void): Weighted[] {
  const merged = new Map<string, { layout: Layout; weight: number }>();
  let total = 0;
  for (const { layout, weight: before } of layouts) {
    branch(layout, (next, likelihood) => {
      if (likelihood === 0) return;
      const [key, weight] = [keyOf(next), before * likelihood];
      const same = merged.get(key);
      if (same) same.weight += weight;
      else merged.set(key, { layout: next, weight });
      total += weight;
    });
  }
  if (total === 0) throw new ImpossibleEvent('no order of the draw pile fits what was seen of it');
  const next = [...merged.values()];
  for (const entry of next) entry.weight /= total;
  return next.length > MOST_LAYOUTS ? sampled(next) : next;
}

export function likelyAfter(layouts: readonly Weighted[], clue: Clue): Weighted[] {
  const branch = LIKELY[clue.type] as (layout: Layout, clue: Clue, follow: Follow) => void;
  return update(layouts, (layout, follow) => branch(layout, clue, follow));
}

/** The layouts of a pile of which nothing is known but its certain cards, and which kittens it holds. */
export function layoutsAround(pile: readonly Slot[], kittens: readonly Card[]): Weighted[] {
  const [all, seen] = [runOf(kittens.map(asMark)), runOf(pile.filter((slot) => slot !== null).map(asMark))];
  const unseen = {
    size: pile.length - seen.size,
    kittens: all.kittens - seen.kittens,
    imploding: all.imploding - seen.imploding,
  };
  return pile.reduce<Weighted[]>(
    (layouts, card, depth) =>
      card ? update(layouts, (layout, follow) => hide(layout, { card, depth }, follow)) : layouts,
    [{ layout: unseen.size > 0 ? [unseen] : [], weight: 1 }],
  );
}
