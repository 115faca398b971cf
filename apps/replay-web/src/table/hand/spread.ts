// How a hand's stacks share its room. They never overlap, so each says as much as its size allows.
import type { Size } from '../size.ts';

/** A `card` and a `tile` show the effect too, the one under its picture and the other beside it. */
export type Print = 'card' | 'tile' | 'name' | 'picture';

export interface Spread extends Size {
  print: Print;
  rows: number;
}

interface Needs {
  narrowest: number;
  widest: number;
  lowest(width: number): number;
  /** The height that suits it, as a share of its width. */
  shape: number;
}

export const GAP = 5;

/** The longest effect is a line of about 290 px at the smallest size of type. */
const effectHeight = (width: number) => Math.ceil(290 / (width - 10)) * 13.5;

const NEEDS: Record<Print, Needs> = {
  card: { narrowest: 82, widest: 150, lowest: (width) => 55 + effectHeight(width), shape: 1.45 },
  tile: { narrowest: 110, widest: 220, lowest: (width) => 31 + effectHeight(width), shape: 0.8 },
  name: { narrowest: 82, widest: 150, lowest: () => 30, shape: 0.9 },
  picture: { narrowest: 14, widest: 64, lowest: () => 0, shape: 1.4 },
};

function fitted(print: Print, count: number, room: Size): Spread | undefined {
  const { narrowest, widest, lowest, shape } = NEEDS[print];
  const options = Array.from({ length: count }, (_, index): Spread => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    const width = Math.floor(Math.min(widest, (room.width + GAP) / columns - GAP));
    const height = Math.floor(Math.min(width * shape, (room.height + GAP) / rows - GAP));
    return { print, rows, width, height };
  });
  const roominess = ({ width, height }: Size) => Math.min(width, height / shape);
  return options
    .filter(({ width, height }) => width >= narrowest && height >= lowest(width))
    .toSorted((one, other) => roominess(other) - roominess(one))[0];
}

/** As many to a row as can be read, in as many rows as that takes. */
export function scrolling(print: Print, count: number, room: Size): Spread {
  const { narrowest, lowest } = NEEDS[print];
  const columns = Math.max(1, Math.floor((room.width + GAP) / (narrowest + GAP)));
  const width = Math.max(narrowest, Math.floor((room.width + GAP) / columns - GAP));
  return { print, rows: Math.ceil(count / columns), width, height: lowest(width) };
}

/** The first of `prints` in which every stack fits with no scrolling. */
export const spreadOf = (prints: readonly Print[], count: number, room: Size): Spread | undefined =>
  prints.map((print) => fitted(print, count, room)).find((spread) => spread !== undefined);
