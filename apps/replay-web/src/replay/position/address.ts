import type { Perspective } from '../reel/perspective.ts';

/** A step and the eyes that it is seen through. What is left out takes the viewer's default. */
export interface Moment {
  at?: number;
  perspective?: Perspective;
}

const wholeNumber = (text: string | null) => (text !== null && /^\d+$/.test(text) ? Number(text) : undefined);

/** Reads `?at=` and `?seat=`, passing over what makes no sense: a mangled link should still open its match. */
export function momentIn(search: string): Moment {
  const query = new URLSearchParams(search);
  const seat = query.get('seat');
  return { at: wholeNumber(query.get('at')), perspective: seat === 'spectator' ? seat : wholeNumber(seat) };
}

export const searchFor = (at: number, perspective: Perspective): string =>
  perspective === 'all' ? `at=${at}` : `at=${at}&seat=${perspective}`;
