import { ordinal, rate, rating } from 'openskill';
import type { Result } from './results.ts';

/** A player's skill in one edition, as OpenSkill's mean and spread, and the rated matches that led to it. */
export interface Standing {
  mu: number;
  sigma: number;
  matches: number;
  wins: number;
}

export const NEWCOMER: Standing = { ...rating(), matches: 0, wins: 0 };

const FIRST_RATING = 1000;
const POINTS_PER_SKILL = 40;

/** The number that is shown: three spreads below the mean, so that one lucky match tops no leaderboard. */
export const ratingOf = (standing: Standing): number => Math.round(FIRST_RATING + POINTS_PER_SKILL * ordinal(standing));

/** The standings after a match, in the order of `players`. */
export function standingsAfter(
  players: readonly (Pick<Result, 'place' | 'away'> & { before: Standing })[],
): Standing[] {
  const teams = rate(
    players.map(({ before }) => [before]),
    { rank: players.map(({ place }) => place) },
  );
  return players.map(({ before, place, away }, index) => {
    const { mu, sigma } = teams[index]?.[0] ?? before;
    const matches = before.matches + 1;
    // A narrower spread would raise the rating too, so it stays as it was.
    if (away) return { ...before, mu: Math.min(mu, before.mu), matches };
    return { mu, sigma, matches, wins: before.wins + (place === 1 ? 1 : 0) };
  });
}
