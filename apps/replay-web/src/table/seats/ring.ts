import type { Size } from '../size.ts';

export const SIDES = ['start', 'top', 'end'] as const;
export type Side = (typeof SIDES)[number];

/** The other seats in the order of play from the nearest one: up one side, along the top and down the other. */
export interface Ring extends Record<Side, number[]> {
  /** Whether each hand must lie beside its cat, for want of room below it. */
  isTight: boolean;
}

const NARROWEST_SEAT = 64;
const MOST_ALONG_THE_TOP = 5;
const BROAD_FELT = 620;
/** The height of felt that seats need with their hands below them, by how many sit at each side. */
const ROOMY_HEIGHTS = [250, 250, 350];

export function ringOf(seats: number, near: number, { width, height }: Size): Ring {
  const others = Array.from({ length: Math.max(0, seats - 1) }, (_, offset) => (near + 1 + offset) % seats);
  const alongTheTop = Math.max(3, Math.min(MOST_ALONG_THE_TOP, Math.floor(width / NARROWEST_SEAT)));
  const needed = Math.ceil((others.length - alongTheTop) / 2);
  const becoming = width >= BROAD_FELT && others.length > 2 ? 1 : 0;
  const atEachSide = Math.max(needed, becoming);
  return {
    start: others.slice(0, atEachSide),
    top: others.slice(atEachSide, others.length - atEachSide),
    end: others.slice(others.length - atEachSide),
    isTight: height < (ROOMY_HEIGHTS[atEachSide] ?? Infinity),
  };
}
