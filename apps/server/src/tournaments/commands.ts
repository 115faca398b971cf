// What each command comes to. A command that is already carried out gives no facts, so any may be sent twice.
import { isDeepStrictEqual } from 'node:util';
import { MAX_ENTRANTS, type TournamentCommand } from '@ninelives/events';
import type { StepRefusal } from '../platform/steps.ts';
import type { TournamentFact } from './events.ts';
import type { Moment } from './moment.ts';
import { settingsProblem, withDefaults } from './settings.ts';
import { entrantOf, playersWho, statusOf, type TournamentState, tablesInPlay } from './state.ts';
import { hasEnoughPlayers, isCheckInOpen, nextRoundOf } from './timetable.ts';

export type Decision = TournamentFact[] | StepRefusal;

type CommandOf<Type> = Extract<TournamentCommand, { type: Type }>;

interface Rule<Type> {
  by: 'anyone' | 'organiser';
  decide(state: TournamentState, command: CommandOf<Type>, actor: string, moment: Moment): Decision;
}

const FURTHEST_START_MS = 366 * 86_400_000;
/** Those who are removed keep a row, so that they cannot enter again, but free their place. */
const MAX_ROWS = 2 * MAX_ENTRANTS;

const NOT_ENTERED: StepRefusal = { code: 'not-entered' };
const REMOVED: StepRefusal = { code: 'removed', message: 'The organiser has removed you from this tournament.' };

const unless = (isDone: boolean, fact: TournamentFact): TournamentFact[] => (isDone ? [] : [fact]);

const isFull = (state: TournamentState) => state.entrants.length - playersWho(state, 'removed').length >= MAX_ENTRANTS;

export const startTimeProblem = (startsAt: number, now: number): string | null =>
  startsAt < now || startsAt > now + FURTHEST_START_MS ? 'must be in the future, and within a year' : null;

function enter(state: TournamentState, command: CommandOf<'enter'>, player: string, { at }: Moment): Decision {
  const entrant = entrantOf(state, player);
  if (entrant) return entrant.status === 'removed' ? REMOVED : [];
  const entry = player === state.organiser ? 'open' : state.settings.entry;
  // A final is for those who have played.
  if (entry === 'closed' || (nextRoundOf(state)?.final ?? true)) return { code: 'entries-closed' };
  if (entry === 'invitation' && command.invitation !== state.invitation) return { code: 'not-invited' };
  if (isFull(state) || state.entrants.length >= MAX_ROWS) return { code: 'tournament-full' };
  const entropy = state.entropies.has(player) ? undefined : command.entropy;
  const entered: TournamentFact = { type: 'entered', player, entropy };
  return [entered, ...unless(!isCheckInOpen(state, at), { type: 'checked-in', player })];
}

function start(state: TournamentState, { at }: Moment): Decision {
  if (statusOf(state) === 'playing') return { code: 'round-under-way' };
  if (!hasEnoughPlayers(state)) return { code: 'too-few-players', message: 'Two players must check in first.' };
  return unless(state.scheduledAt !== null && state.scheduledAt <= at, { type: 'scheduled', startsAt: at });
}

const RULES: { [Type in TournamentCommand['type']]: Rule<Type> } = {
  enter: { by: 'anyone', decide: enter },
  'check-in': {
    by: 'anyone',
    decide(state, _, player, { at }) {
      const status = entrantOf(state, player)?.status;
      if (!status) return NOT_ENTERED;
      if (status === 'removed') return REMOVED;
      if (status === 'checked-in') return [];
      return isCheckInOpen(state, at) ? [{ type: 'checked-in', player }] : { code: 'check-in-not-open' };
    },
  },
  withdraw: {
    by: 'anyone',
    decide(state, _, player) {
      const { status = 'withdrawn' } = entrantOf(state, player) ?? {};
      return unless(status === 'withdrawn' || status === 'removed', { type: 'withdrew', player });
    },
  },
  start: {
    by: 'organiser',
    decide: (state, { round }, _, moment) => (round === nextRoundOf(state)?.round ? start(state, moment) : []),
  },
  schedule: {
    by: 'organiser',
    decide(state, { round, at: startsAt }, _, { at }) {
      if (round !== nextRoundOf(state)?.round || startsAt === state.scheduledAt) return [];
      const problem = startsAt !== null && startTimeProblem(startsAt, at);
      return problem ? { code: 'bad-request', message: `at: ${problem}` } : [{ type: 'scheduled', startsAt }];
    },
  },
  configure: {
    by: 'organiser',
    decide(state, command) {
      const settings = withDefaults(command.settings);
      const begun = state.rounds.filter(({ final }) => !final).length;
      const message =
        settings.rounds < begun ? `rounds: must be at least the ${begun} that have begun` : settingsProblem(settings);
      if (message) return { code: 'bad-request', message };
      return unless(isDeepStrictEqual(settings, state.settings), { type: 'configured', settings });
    },
  },
  'call-time': {
    by: 'organiser',
    decide: (state, { match }) =>
      unless(!tablesInPlay(state).some((table) => table.match === match && !table.timeCalled), {
        type: 'time-called',
        match,
      }),
  },
  remove: {
    by: 'organiser',
    decide(state, { player }) {
      const entrant = entrantOf(state, player);
      return entrant ? unless(entrant.status === 'removed', { type: 'removed', player }) : NOT_ENTERED;
    },
  },
  readmit: {
    by: 'organiser',
    decide(state, { player }) {
      if (entrantOf(state, player)?.status !== 'removed') return [];
      return isFull(state) ? { code: 'tournament-full' } : [{ type: 'readmitted', player }];
    },
  },
  'renew-invitation': {
    by: 'organiser',
    decide: (state, { invitation }, _, { freshInvitation }) =>
      unless(invitation !== state.invitation, { type: 'invitation-renewed', invitation: freshInvitation }),
  },
  // Once it is done the sender is no longer the organiser, so this rule checks for itself.
  'hand-over': {
    by: 'anyone',
    decide(state, { player }, actor) {
      if (state.organiser === player) return [];
      if (state.organiser !== actor) return { code: 'not-organiser' };
      return entrantOf(state, player) ? [{ type: 'handed-over', player }] : NOT_ENTERED;
    },
  },
  finish: { by: 'organiser', decide: (state) => unless(!nextRoundOf(state), { type: 'cut-short' }) },
};

export function commandFacts(
  state: TournamentState,
  command: TournamentCommand,
  actor: string,
  moment: Moment,
): Decision {
  const rule = RULES[command.type] as Rule<TournamentCommand['type']>;
  if (rule.by === 'organiser' && state.organiser !== actor) return { code: 'not-organiser' };
  const decision = rule.decide(state, command, actor, moment);
  const isRepeat = Array.isArray(decision) && decision.length === 0;
  return state.isFinished && !isRepeat ? { code: 'tournament-over' } : decision;
}
