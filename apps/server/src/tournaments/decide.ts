// The tournament's decider. It has no I/O, clock or chance: those come in the `Moment`, or follow from its secret.
import { dealSeed, seatingSeed, seatRound } from '@ninelives/engine';
import type { TableResult, TournamentCommand } from '@ninelives/events';
import { type StepRefusal, takeSteps } from '../platform/steps.ts';
import { derivedId } from '../platform/storage/ids.ts';
import { commandFacts, type Decision } from './commands.ts';
import type { TournamentEvent, TournamentFact } from './events.ts';
import { evolveTournament } from './evolve.ts';
import type { Moment } from './moment.ts';
import { entrantOf, playersWho, statusOf, type TournamentState, tablesInPlay, tablesOf } from './state.ts';
import {
  givingUpTimeOf,
  hasEnoughPlayers,
  heldBy,
  limitTimeOf,
  nextRoundOf,
  startTimeOf,
  waitsForOrganiser,
} from './timetable.ts';

export type Step = (state: TournamentState, moment: Moment) => Decision;

const checkOutBarred: Step = (state, { isBarred }) =>
  (nextRoundOf(state) ? playersWho(state, 'checked-in') : [])
    .filter(isBarred)
    .map((player) => ({ type: 'checked-out', player, reason: 'barred' }));

/** An erased organiser never comes back. A suspended one may, so they stay until a round waits for their word. */
const replaceBarredOrganiser: Step = (state, { isBarred, isErased }) => {
  if (state.isFinished) return [];
  const isSuspended = isBarred(state.organiser) && !isErased(state.organiser);
  if (isSuspended ? !waitsForOrganiser(state) : !isErased(state.organiser)) return [];
  const heir = playersWho(state, 'checked-in').find((player) => !isBarred(player));
  return heir === undefined
    ? []
    : [{ type: 'handed-over', player: heir, ...(isSuspended && { reason: 'suspended' as const }) }];
};

const callTime: Step = (state, { at, troubleAt }) =>
  at < (limitTimeOf(state, troubleAt) ?? Number.POSITIVE_INFINITY)
    ? []
    : tablesInPlay(state).flatMap(({ match, timeCalled }) => (timeCalled ? [] : { type: 'time-called', match }));

const seatNextRound: Step = (state, { at, mayStart }) => {
  const next = nextRoundOf(state);
  const isDue = statusOf(state) !== 'playing' && at >= (startTimeOf(state) ?? Number.POSITIVE_INFINITY);
  if (!next || !isDue || !mayStart || !hasEnoughPlayers(state)) return [];

  const { secret, settings } = state;
  const { round: number, final } = next;
  const seats = final ? settings.finalists : settings.seats;
  const draw = { final, seats, seed: seatingSeed(secret, number), field: playersWho(state, 'checked-in') };
  const tables = seatRound(draw, state.rounds).map((players) => ({
    match: derivedId(`table:${dealSeed(secret, number, players)}`),
    players,
  }));
  const voided = tablesOf(state).flatMap(({ match, result }) => (result?.outcome === 'void' ? match : []));
  return [{ type: 'seated', round: { number, ...draw, voided, tables } }];
};

const finish: Step = (state, moment) => {
  if (state.isFinished || statusOf(state) === 'playing') return [];
  const isAbandoned = moment.at >= givingUpTimeOf(state, moment.troubleAt) && heldBy(state, moment) !== 'server';
  return !nextRoundOf(state) || isAbandoned ? [{ type: 'finished' }] : [];
};

/** Takes the steps, and then whatever follows by itself. */
export function decideTournament(
  before: TournamentState,
  steps: readonly Step[],
  moment: Moment,
): TournamentEvent[] | StepRefusal {
  const automatic = [checkOutBarred, replaceBarredOrganiser, callTime, seatNextRound, finish];
  return takeSteps(before, [...steps, ...automatic], moment, evolveTournament);
}

export const obeying =
  (actor: string, command: TournamentCommand): Step =>
  (state, moment) =>
    commandFacts(state, command, actor, moment);

/** Records that the matches have been given every order in `told`, unless a new order has come since. */
export const noting =
  (told: TournamentState): Step =>
  ({ orders, ordersTold }) =>
    orders === told.orders && ordersTold < orders ? [{ type: 'tables-told', orders }] : [];

export const recording =
  (match: string, result: TableResult): Step =>
  (state) => {
    if (!tablesInPlay(state).some((table) => table.match === match)) return [];
    const absent = result.noShows.filter((player) => entrantOf(state, player)?.status === 'checked-in');
    return [
      { type: 'table-finished', match, result },
      ...absent.map((player): TournamentFact => ({ type: 'checked-out', player, reason: 'no-show' })),
    ];
  };

/** `rulings` says of some finished matches whether each is void. */
export const following =
  (rulings: ReadonlyMap<string, boolean>): Step =>
  (state) =>
    tablesOf(state).flatMap(({ match, result }) => {
      const isVoid = rulings.get(match);
      const isNews = isVoid !== undefined && result?.outcome === (isVoid ? 'counted' : 'void');
      return isNews ? { type: 'ruled', match, isVoid } : [];
    });
