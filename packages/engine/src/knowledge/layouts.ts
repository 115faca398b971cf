// A layout is one way that the pile may lie, told as briefly as the clues allow: single cards, with runs of
// well-shuffled cards between them. Nine kittens in 54 cards lie in five billion ways, but that is one run.
import { type Card, IMPLODING, isKitten, KITTEN } from '@ninelives/events';

/** Cards of which every order is as likely as the next. `kittens` counts the exploding ones. */
export interface Run {
  readonly size: number;
  readonly kittens: number;
  readonly imploding: number;
}

/** One card, or a safe one of any kind. */
export type Mark = Card | 'safe';

/** Everyone knows which way up the Imploding Kitten lies, so a layout need not say. */
export const asMark = (card: Card): Mark => (isKitten(card) && card !== KITTEN ? IMPLODING : card);

/** From the top down. No run is empty, and no two are neighbours. */
export type Layout = readonly (Run | Mark)[];

export interface Weighted {
  readonly layout: Layout;
  readonly weight: number;
}

export const isRun = (part: Run | Mark | undefined): part is Run => typeof part === 'object';

export const marksKitten = (mark: Mark): boolean => mark === KITTEN || mark === IMPLODING;

/** The same cards, shuffled. */
export function runOf(parts: Layout): Run {
  let [size, kittens, imploding] = [0, 0, 0];
  for (const part of parts) {
    size += isRun(part) ? part.size : 1;
    if (isRun(part)) [kittens, imploding] = [kittens + part.kittens, imploding + part.imploding];
    else if (part === IMPLODING) imploding++;
    else if (part === KITTEN) kittens++;
  }
  return { size, kittens, imploding };
}

/** The part that holds a depth, and how far down in it the depth lies. Past the bottom, it is the end of the list. */
function locate(layout: Layout, depth: number): { index: number; offset: number } {
  let [index, offset] = [0, depth];
  for (const part of layout) {
    const size = isRun(part) ? part.size : 1;
    if (offset < size) break;
    [index, offset] = [index + 1, offset - size];
  }
  return { index, offset };
}

export function chanceAt(layout: Layout, depth: number): number {
  const part = layout[locate(layout, depth).index];
  if (part === undefined) return 0;
  return isRun(part) ? (part.kittens + part.imploding) / part.size : Number(marksKitten(part));
}

function choose(items: number, chosen: number): number {
  if (chosen < 0 || chosen > items) return 0;
  let ways = 1;
  for (let step = 1; step <= chosen; step++) ways = (ways * (items - chosen + step)) / step;
  return ways;
}

const ordersOf = ({ size, kittens, imploding }: Run) => choose(size, kittens) * choose(size - kittens, imploding);

/** Takes each way of cutting a layout above a depth, with its chance. */
export function cut(layout: Layout, depth: number, take: (above: Layout, below: Layout, chance: number) => void): void {
  const { index, offset } = locate(layout, depth);
  const run = layout[index];
  if (offset === 0 || !isRun(run)) {
    take(layout.slice(0, index), layout.slice(index), 1);
    return;
  }
  const orders = ordersOf(run);
  for (let kittens = 0; kittens <= Math.min(run.kittens, offset); kittens++) {
    for (let imploding = 0; imploding <= run.imploding; imploding++) {
      const upper = { size: offset, kittens, imploding };
      const lower = { size: run.size - offset, kittens: run.kittens - kittens, imploding: run.imploding - imploding };
      const chance = (ordersOf(upper) * ordersOf(lower)) / orders;
      if (chance > 0) take([...layout.slice(0, index), upper], [lower, ...layout.slice(index + 1)], chance);
    }
  }
}

function markOf(part: Run | Mark): Mark {
  if (!isRun(part)) return part;
  return part.kittens > 0 ? KITTEN : part.imploding > 0 ? IMPLODING : 'safe';
}

/** Takes each thing that the card at a depth may be, with the cards around it and its chance. */
export function single(
  layout: Layout,
  depth: number,
  take: (above: Layout, mark: Mark, below: Layout, chance: number) => void,
): void {
  cut(layout, depth, (above, rest, first) =>
    cut(rest, 1, ([card], below, second) => card && take(above, markOf(card), below, first * second)),
  );
}

/** Takes each thing that the top cards may be, with the cards under them and its chance. */
export function turnUp(
  layout: Layout,
  count: number,
  take: (top: Mark[], below: Layout, chance: number) => void,
): void {
  if (count === 0) take([], layout, 1);
  else {
    single(layout, 0, (_above, mark, rest, first) =>
      turnUp(rest, count - 1, (top, below, second) => take([mark, ...top], below, first * second)),
    );
  }
}
