import type { PlayedMatch, Score } from '@ninelives/events';

const byMerit = (one: Omit<Score, 'rank'>, other: Omit<Score, 'rank'>) =>
  other.wins - one.wins || other.points - one.points;

/** A person is known by their id, and a bot by its name. */
export function scoreOf(played: readonly PlayedMatch[]): Score[] {
  const totals = new Map<string, Omit<Score, 'rank'>>();
  for (const { order } of played.filter(({ outcome }) => outcome === 'counted')) {
    for (const [index, { player, name }] of order.entries()) {
      const key = player ?? `bot ${name}`;
      const { wins = 0, points = 0, matches = 0 } = totals.get(key) ?? {};
      const outlasted = order.length - 1 - index;
      totals.set(key, {
        player,
        name,
        wins: wins + Number(index === 0),
        points: points + outlasted,
        matches: matches + 1,
      });
    }
  }
  const best = [...totals.values()].sort(byMerit);
  return best.map((total) => ({ ...total, rank: 1 + best.findIndex((other) => byMerit(other, total) === 0) }));
}
