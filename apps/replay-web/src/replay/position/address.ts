import type { Perspective } from '../reel/perspective.ts';

/** A step and a perspective. What is left out takes the replay's default. */
export interface Moment {
  at?: number;
  perspective?: Perspective;
}

const wholeNumber = (text: string | null) => (text !== null && /^\d+$/.test(text) ? Number(text) : undefined);

/** Reads `?at=` and `?seat=`, passing over what makes no sense: a mangled link should still open its match. */
export function momentIn(search: string): Moment {
  const query = new URLSearchParams(search);
  const seat = query.get('seat');
  return {
    at: wholeNumber(query.get('at')),
    perspective: seat === 'spectator' || seat === 'all' ? seat : wholeNumber(seat),
  };
}

/** Every card face up is the default, but for a player of the match, who must ask for it as `seat=all`. */
export const searchFor = (at: number, perspective: Perspective, usual: Perspective = 'all'): string =>
  perspective === 'all' && usual === 'all' ? `at=${at}` : `at=${at}&seat=${perspective}`;

/** `search` followed by whatever other features keep in the present address. */
export function withOtherParams(search: string): string {
  const others = new URLSearchParams(location.search);
  for (const own of ['at', 'seat']) others.delete(own);
  return [search, others.toString()].filter(Boolean).join('&');
}

/** A moment with the review open and nothing held back. */
export const reviewPath = (match: string, at: number, seat: number): string =>
  `/matches/${match}?${searchFor(at, seat)}&review=1`;

export const asksForReview = (search: string): boolean => new URLSearchParams(search).has('review');
