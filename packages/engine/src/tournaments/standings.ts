import type { Round, TournamentStanding } from '@ninelives/events';
import { placingsAt } from './results.ts';

export type Tally = Omit<TournamentStanding, 'name' | 'status'>;
export type PlayedRound = Pick<Round, 'final' | 'tables'>;

const NO_PLACE = Number.MAX_SAFE_INTEGER;

const byMerit = (one: Tally, other: Tally) =>
  (one.finalPlace ?? NO_PLACE) - (other.finalPlace ?? NO_PLACE) ||
  other.points - one.points ||
  other.wins - one.wins ||
  other.opponents - one.opponents;

const blank = (player: string): Tally => ({
  player,
  rank: null,
  finalPlace: null,
  points: 0,
  wins: 0,
  opponents: 0,
  played: 0,
});

function talliesOf(rounds: readonly PlayedRound[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const met = new Map<string, string[]>();
  for (const { final, tables } of rounds) {
    for (const { players, result } of tables) {
      for (const { player, place, points } of result ? placingsAt(players, result) : []) {
        const tally = tallies.get(player) ?? blank(player);
        tallies.set(player, tally);
        if (final) {
          tally.finalPlace = result?.outcome === 'counted' ? (place ?? players.length) : null;
          continue;
        }
        tally.points += points;
        tally.wins += Number(place === 1);
        tally.played++;
        const opponents = result?.outcome === 'counted' ? players.filter((other) => other !== player) : [];
        met.set(player, [...(met.get(player) ?? []), ...opponents]);
      }
    }
  }
  for (const tally of tallies.values()) {
    const opponents = met.get(tally.player) ?? [];
    const total = opponents.reduce((sum, opponent) => sum + (tallies.get(opponent)?.points ?? 0), 0);
    // Rounded before it is compared, so that a tie which the page shows is a tie.
    tally.opponents = opponents.length === 0 ? 0 : Math.round((10 * total) / opponents.length) / 10;
  }
  return tallies;
}

/** The players with their tallies, the best first. Equals stay in the order given. Nobody has a rank yet. */
export function inOrderOfMerit(players: readonly string[], rounds: readonly PlayedRound[]): Tally[] {
  const tallies = talliesOf(rounds);
  return players.map((player) => tallies.get(player) ?? blank(player)).sort(byMerit);
}

/** Those with a result, ranked; then those with none; then the removed, whose results still count for their opponents. */
export function standingsOf(
  players: readonly string[],
  rounds: readonly PlayedRound[],
  removed: readonly string[] = [],
): Tally[] {
  const all = inOrderOfMerit(players, rounds);
  const kept = all.filter(({ player }) => !removed.includes(player));
  const hasResult = ({ played, finalPlace }: Tally) => played > 0 || finalPlace !== null;
  const ranked = kept.filter(hasResult);
  return [
    ...ranked.map((tally) => ({ ...tally, rank: 1 + ranked.findIndex((other) => byMerit(other, tally) === 0) })),
    ...kept.filter((tally) => !hasResult(tally)),
    ...all.filter(({ player }) => removed.includes(player)),
  ];
}
