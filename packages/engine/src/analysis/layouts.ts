// Where the kittens lie, as one viewer can work it out. The fold keeps only what is certain; this keeps the chances.
import { KITTEN, type Slot, type UnchainedEvent } from '@ninelives/events';
import { cardsInPlay } from '../editions/deal.ts';
import { type Game, ImpossibleEvent } from '../state/game.ts';
import { editionOf } from '../state/seats.ts';

/** The depths that hold kittens, as the bits of a number. A pile can be deeper than 32, so no bitwise operators. */
type Layout = number;

/** Every layout that is possible, with its chance. */
export type Layouts = ReadonlyMap<Layout, number>;

/** How often a rival who digs is taken to do the obvious: keep a safe card, or go past a kitten. */
export const SOUND_DIGGING = 0.9;

const BIT = Array.from({ length: 128 }, (_, depth) => 2 ** depth);
const bitAt = (depth: number) => BIT[depth] ?? 2 ** depth;

export const hasKittenAt = (layout: Layout, depth: number): boolean => Math.floor(layout / bitAt(depth)) % 2 === 1;

const above = (layout: Layout, depth: number) => layout % bitAt(depth);
const withoutCard = (layout: Layout, depth: number) =>
  above(layout, depth) + Math.floor(layout / bitAt(depth + 1)) * bitAt(depth);
const withKittenAt = (layout: Layout, depth: number) => 2 * layout - above(layout, depth) + bitAt(depth);

export const kittensInPile = (game: Game): number => game.seats.length - game.dead.length - 1 - game.kittens;

type Follow = (next: Layout, weight: number) => void;

/** Bayes' rule: each layout leads to those that `branch` names, by their weights, or is ruled out by naming none. */
function update(layouts: Layouts, branch: (layout: Layout, follow: Follow) => void): Layouts {
  const next = new Map<Layout, number>();
  let total = 0;
  for (const [layout, chance] of layouts) {
    branch(layout, (result, weight) => {
      next.set(result, (next.get(result) ?? 0) + chance * weight);
      total += chance * weight;
    });
  }
  for (const [layout, chance] of next) next.set(layout, chance / total);
  return next;
}

function everyLayout(size: number, kittens: number): Layout[] {
  if (kittens <= 0) return [0];
  return BIT.slice(0, size).flatMap((deepest, depth) => everyLayout(depth, kittens - 1).map((rest) => deepest + rest));
}

export function shuffledLayouts(game: Game): Layouts {
  // A forged log could otherwise ask for millions of layouts.
  if (game.drawPile.length > cardsInPlay(editionOf(game), game.seats.length).length) {
    throw new ImpossibleEvent('the draw pile is bigger than the deck');
  }
  const layouts = everyLayout(game.drawPile.length, kittensInPile(game));
  return new Map(layouts.map((layout) => [layout, 1 / layouts.length]));
}

const afterSeeing = (layouts: Layouts, top: readonly Slot[]) =>
  update(layouts, (layout, follow) => {
    if (top.every((card, depth) => hasKittenAt(layout, depth) === (card === KITTEN))) follow(layout, 1);
  });

/** `depth` is undefined when a rival dug, and took either the first card or the second. */
const afterDraw = (layouts: Layouts, depth: number | undefined, wasKitten: boolean) =>
  update(layouts, (layout, follow) => {
    const take = (from: number, weight: number) => {
      if (hasKittenAt(layout, from) === wasKitten) follow(withoutCard(layout, from), weight);
    };
    if (depth !== undefined) return take(depth, 1);
    const keeps = hasKittenAt(layout, 0) ? 1 - SOUND_DIGGING : SOUND_DIGGING;
    take(0, keeps);
    take(1, 1 - keeps);
  });

/** A kitten that is hidden out of sight is taken to go to any depth with equal chance. */
const afterHiding = (layouts: Layouts, size: number, position: number | undefined) =>
  update(layouts, (layout, follow) => {
    for (let depth = position ?? 0; depth <= (position ?? size); depth++) follow(withKittenAt(layout, depth), 1);
  });

/** Folds in one event as the viewer received it. `before` and `after` are the viewer's own folds around it. */
export function evolveLayouts(layouts: Layouts, event: UnchainedEvent, before: Game, after: Game): Layouts {
  switch (event.type) {
    case 'dealt':
    case 'shuffled':
      return shuffledLayouts(after);
    case 'foresaw':
      return event.cards ? afterSeeing(layouts, event.cards) : layouts;
    case 'dug':
      return event.card ? afterSeeing(layouts, [event.card]) : layouts;
    case 'drew':
      return afterDraw(layouts, before.prompt?.kind === 'dig' ? event.depth : 0, event.card === KITTEN);
    case 'hid':
      return Array.from({ length: before.kittens }).reduce<Layouts>(
        (placed, _, kitten) => afterHiding(placed, before.drawPile.length + kitten, event.positions?.[kitten]),
        layouts,
      );
    default:
      return layouts;
  }
}

export function chanceOnTop(layouts: Layouts): number {
  let onTop = 0;
  let total = 0;
  for (const [layout, chance] of layouts) {
    if (hasKittenAt(layout, 0)) onTop += chance;
    total += chance;
  }
  // Dividing by the sum makes a certainty exactly 1, whatever the rounding.
  return total > 0 ? onTop / total : 0;
}
