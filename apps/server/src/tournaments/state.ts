import type { EntrantStatus, Round, TournamentSettings, TournamentStatus, TournamentTable } from '@ninelives/events';
import type { TournamentEvent } from './events.ts';

export interface Entrant {
  readonly player: string;
  readonly status: EntrantStatus;
}

export interface TournamentState {
  readonly id: string;
  readonly organiser: string;
  /** Its first organiser. */
  readonly founder: string;
  readonly settings: TournamentSettings;
  readonly secret: string;
  readonly invitation: string;
  /** In the order in which they came. */
  readonly entrants: readonly Entrant[];
  /** Each player's first, which outlasts a withdrawal, since the device that sent it will look for it in the logs. */
  readonly entropies: ReadonlyMap<string, string>;
  readonly rounds: readonly Round[];
  /** The settings when the latest round was seated, which its matches are made from. */
  readonly roundSettings: TournamentSettings;
  /** The time that the organiser has set for the next round. */
  readonly scheduledAt: number | null;
  /** When it was made, or a table last finished. */
  readonly restingSince: number;
  /** Counts what its matches must be told: a new round, a removal or a call of time. `ordersTold` counts those done. */
  readonly orders: number;
  readonly ordersTold: number;
  /** The name that it had when it was taken from a suspended organiser. It is not listed under that name. */
  readonly unlistedName: string | null;
  readonly isCutShort: boolean;
  readonly isFinished: boolean;
  readonly usedAt: number;
}

export const initialTournament = (created: Extract<TournamentEvent, { type: 'created' }>): TournamentState => ({
  id: created.tournament,
  organiser: created.organiser,
  founder: created.organiser,
  settings: created.settings,
  secret: created.secret,
  invitation: created.invitation,
  entrants: [],
  entropies: new Map(),
  rounds: [],
  roundSettings: created.settings,
  scheduledAt: null,
  restingSince: created.at,
  orders: 0,
  ordersTold: 0,
  unlistedName: null,
  isCutShort: false,
  isFinished: false,
  usedAt: created.at,
});

export const entrantOf = ({ entrants }: TournamentState, player: string | null): Entrant | undefined =>
  entrants.find((entrant) => entrant.player === player);

export const playersWho = ({ entrants }: TournamentState, status: EntrantStatus): string[] =>
  entrants.flatMap((entrant) => (entrant.status === status ? entrant.player : []));

export const tablesOf = ({ rounds }: TournamentState): TournamentTable[] => rounds.flatMap(({ tables }) => tables);

export const tablesInPlay = ({ rounds }: TournamentState): TournamentTable[] =>
  rounds.at(-1)?.tables.filter(({ result }) => result === null) ?? [];

export function statusOf(state: TournamentState): TournamentStatus {
  if (state.isFinished) return 'finished';
  if (state.rounds.length === 0) return 'entering';
  return tablesInPlay(state).length > 0 ? 'playing' : 'break';
}
