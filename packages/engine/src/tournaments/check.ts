// What anyone can check of a tournament from what it publishes.
import {
  canonicalJson,
  commitmentOf,
  type MatchEvent,
  type Round,
  type Tournament,
  type TournamentTable,
} from '@ninelives/events';
import { fold } from '../state/evolve.ts';
import { resultOfLog } from './results.ts';
import { seatRound } from './seating.ts';
import { dealSeed, tournamentCommitment } from './seeds.ts';
import { standingsOf } from './standings.ts';

export interface TournamentFault {
  code:
    | 'other-commitment'
    | 'other-secret'
    | 'other-seed'
    | 'other-seating'
    | 'other-standings'
    | 'unsound-log'
    | 'other-players'
    | 'other-deal'
    | 'other-result';
  round?: number;
  match?: string;
}

type Published = Pick<Tournament, 'commitment' | 'secret' | 'rounds' | 'standings'>;

const differ = (one: object, other: object) => canonicalJson(one) !== canonicalJson(other);

/** The earlier rounds as they stood when this one was seated. A ruling may have come, or been overturned, since. */
function historyOf({ number, voided }: Round, rounds: readonly Round[]): Round[] {
  const asItWas = (table: TournamentTable): TournamentTable => {
    if (!table.result || table.result.outcome === 'ended-early') return table;
    return { ...table, result: { ...table.result, outcome: voided.includes(table.match) ? 'void' : 'counted' } };
  };
  return rounds.slice(0, number - 1).map((round) => ({ ...round, tables: round.tables.map(asItWas) }));
}

/** Holds a round's seed against the commitment, and seats the round again from it. */
export function seatingFault({ commitment, rounds }: Published, round: Round): TournamentFault | null {
  const promised = rounds[round.number - 2]?.seed ?? commitment;
  if (commitmentOf(round.seed) !== promised) return { code: 'other-seed', round: round.number };
  const seated = round.tables.map(({ players }) => players);
  return differ(seatRound(round, historyOf(round, rounds)), seated)
    ? { code: 'other-seating', round: round.number }
    : null;
}

export function standingsFault({ standings, rounds }: Published): TournamentFault | null {
  const seated = rounds.flatMap(({ field }) => field);
  const players = [...new Set([...standings.map(({ player }) => player), ...seated])];
  const removed = standings.flatMap(({ player, status }) => (status === 'removed' ? player : []));
  const shown = standings.map(({ name: _name, status: _status, ...tally }) => tally);
  return differ(standingsOf(players, rounds, removed), shown) ? { code: 'other-standings' } : null;
}

export const secretFault = ({ secret, commitment }: Published): TournamentFault | null =>
  secret !== null && tournamentCommitment(secret) !== commitment ? { code: 'other-secret' } : null;

/** Holds a table against its log, which must have been verified. The deal can be checked once the secret is shown. */
export function tableFault(
  { secret }: Published,
  round: number,
  { match, players, result }: TournamentTable,
  log: readonly MatchEvent[],
): TournamentFault | null {
  const { id, seats, commitment } = fold(log);
  const seated = seats.map(({ player }) => player);
  if (id !== match || differ(seated, players)) return { code: 'other-players', round, match };
  if (secret !== null && commitment !== commitmentOf(dealSeed(secret, round, players))) {
    return { code: 'other-deal', round, match };
  }
  if (!result || result.outcome === 'ended-early') return null;
  return differ({ ...resultOfLog(log), outcome: result.outcome }, result)
    ? { code: 'other-result', round, match }
    : null;
}
