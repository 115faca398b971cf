// When a tournament next does something by itself.
import { CHECK_IN_MS, MIN_SEATS, type Tournament } from '@ninelives/events';
import { needsPresence } from '../matches/pace.ts';
import type { Moment } from './moment.ts';
import { playersWho, statusOf, type TournamentState, tablesInPlay } from './state.ts';

/** How long a round that is due waits for a second player. */
export const WAIT_FOR_PLAYERS_MS = 86_400_000;
/** How long a tournament waits for an organiser who does nothing. */
export const WAIT_FOR_ORGANISER_MS = 90 * 86_400_000;
/** After an outage, tables and latecomers get at least this long. */
export const GRACE_MS = 300_000;

export function nextRoundOf(state: TournamentState): { round: number; final: boolean } | null {
  const { rounds, settings, isCutShort, isFinished } = state;
  if (isFinished || isCutShort || rounds.at(-1)?.final) return null;
  const final = rounds.length >= settings.rounds;
  return final && settings.finalists === 0 ? null : { round: rounds.length + 1, final };
}

/** When the next round is due. Null if that is up to the organiser, or to the tables in play. */
export function startTimeOf(state: TournamentState): number | null {
  const { scheduledAt, settings, restingSince } = state;
  if (!nextRoundOf(state)) return null;
  const followsBreak = statusOf(state) === 'break' && settings.breakMs !== null;
  return scheduledAt ?? (followsBreak ? restingSince + (settings.breakMs ?? 0) : null);
}

export const waitsForOrganiser = (state: TournamentState): boolean =>
  nextRoundOf(state) !== null && statusOf(state) !== 'playing' && startTimeOf(state) === null;

/** When check-in opens, or null if it does not wait for a time. At a slow table nobody need be at a screen. */
export const checkInTimeOf = ({ rounds, scheduledAt, settings }: TournamentState): number | null =>
  rounds.length === 0 && scheduledAt !== null && needsPresence(settings.clock) ? scheduledAt - CHECK_IN_MS : null;

export const isCheckInOpen = (state: TournamentState, at: number): boolean => at >= (checkInTimeOf(state) ?? at);

/** When time is called at the tables that are still playing. */
export function limitTimeOf(state: TournamentState, troubleAt = 0): number | null {
  const dealtAt = state.rounds.at(-1)?.dealtAt ?? null;
  if (dealtAt === null || tablesInPlay(state).every(({ timeCalled }) => timeCalled)) return null;
  const { limitMs } = state.settings;
  return Math.max(dealtAt + limitMs, troubleAt > dealtAt ? troubleAt + Math.min(GRACE_MS, limitMs) : 0);
}

/** When a tournament whose next round has not started ends as it stands. */
export function givingUpTimeOf(state: TournamentState, troubleAt = 0): number {
  const start = startTimeOf(state);
  const usual =
    start === null ? state.usedAt + WAIT_FOR_ORGANISER_MS : Math.max(start, state.usedAt) + WAIT_FOR_PLAYERS_MS;
  return Math.max(usual, troubleAt + GRACE_MS);
}

export const hasEnoughPlayers = (state: TournamentState): boolean =>
  playersWho(state, 'checked-in').length >= MIN_SEATS;

export function heldBy(
  state: TournamentState,
  { at, mayStart }: Pick<Moment, 'at' | 'mayStart'>,
): NonNullable<Tournament['next']>['heldBy'] {
  const start = startTimeOf(state);
  if (start === null || at < start || statusOf(state) === 'playing') return null;
  if (!hasEnoughPlayers(state)) return 'too-few-players';
  return mayStart ? null : 'server';
}

/** When a node next has to look at the tournament, if none of its matches ends first. */
export function dueTimeOf(state: TournamentState): number | null {
  if (state.isFinished) return null;
  if (state.ordersTold < state.orders) return state.usedAt;
  if (statusOf(state) === 'playing') return limitTimeOf(state);
  return (hasEnoughPlayers(state) ? startTimeOf(state) : null) ?? givingUpTimeOf(state);
}
