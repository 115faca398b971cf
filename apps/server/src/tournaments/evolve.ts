import type { EntrantStatus, TournamentTable } from '@ninelives/events';
import type { TournamentEvent } from './events.ts';
import { initialTournament, type TournamentState } from './state.ts';

const withStatus = ({ entrants }: TournamentState, player: string, status: EntrantStatus) => ({
  entrants: entrants.map((entrant) => (entrant.player === player ? { ...entrant, status } : entrant)),
});

/** Other rounds keep their identity, by which a socket knows that it need not send them again. */
const withTable = (
  { rounds }: TournamentState,
  match: string,
  change: (table: TournamentTable) => Partial<TournamentTable>,
) => ({
  rounds: rounds.map((round) => {
    const table = round.tables.find((one) => one.match === match);
    if (!table) return round;
    return { ...round, tables: round.tables.with(round.tables.indexOf(table), { ...table, ...change(table) }) };
  }),
});

/** Whoever leaves before their first round frees their place in the field. */
function withdrawal(state: TournamentState, player: string) {
  if (state.rounds.some(({ field }) => field.includes(player))) return withStatus(state, player, 'withdrawn');
  return { entrants: state.entrants.filter((entrant) => entrant.player !== player) };
}

function changesBy(event: TournamentEvent, state: TournamentState): Partial<TournamentState> {
  const orders = state.orders + 1;
  switch (event.type) {
    case 'created':
      throw new Error('A tournament is created twice.');
    case 'entered': {
      const { player, entropy } = event;
      const entropies = entropy === undefined ? state.entropies : new Map(state.entropies).set(player, entropy);
      return { entrants: [...state.entrants, { player, status: 'entered' }], entropies };
    }
    case 'checked-in':
      return withStatus(state, event.player, 'checked-in');
    case 'checked-out':
      return withStatus(state, event.player, event.reason === 'no-show' ? 'absent' : 'withdrawn');
    case 'withdrew':
      return withdrawal(state, event.player);
    case 'removed':
      return { ...withStatus(state, event.player, 'removed'), orders };
    case 'readmitted':
      return withStatus(state, event.player, 'entered');
    case 'configured':
      return { settings: event.settings };
    case 'invitation-renewed':
      return { invitation: event.invitation };
    case 'handed-over':
      return { organiser: event.player, unlistedName: event.reason ? state.settings.name : state.unlistedName };
    case 'scheduled':
      return { scheduledAt: event.startsAt };
    case 'seated': {
      const tables = event.round.tables.map((table) => ({ ...table, timeCalled: false, result: null }));
      const rounds = [...state.rounds, { ...event.round, tables, dealtAt: null }];
      return { rounds, roundSettings: state.settings, scheduledAt: null, orders };
    }
    case 'time-called':
      return { ...withTable(state, event.match, () => ({ timeCalled: true })), orders };
    case 'tables-told': {
      const rounds = state.rounds.map((round) => (round.dealtAt === null ? { ...round, dealtAt: event.at } : round));
      return { rounds, ordersTold: event.orders };
    }
    case 'table-finished':
      return { ...withTable(state, event.match, () => ({ result: event.result })), restingSince: event.at };
    case 'ruled': {
      const outcome = event.isVoid ? 'void' : 'counted';
      return withTable(state, event.match, ({ result }) => ({ result: result && { ...result, outcome } }));
    }
    case 'cut-short':
      return { isCutShort: true };
    case 'finished':
      return { isFinished: true };
  }
}

export function evolveTournament(state: TournamentState | null, event: TournamentEvent): TournamentState {
  if (state) return { ...state, ...changesBy(event, state), usedAt: event.at };
  if (event.type !== 'created') throw new Error(`A tournament begins with "${event.type}".`);
  return initialTournament(event);
}
