import { sql } from 'kysely';
import { rebuildList, Stream, type StreamKind } from '../platform/storage/stream.ts';
import type { Database } from '../platform/storage/tables.ts';
import type { TournamentEvent } from './events.ts';
import { evolveTournament } from './evolve.ts';
import { playersWho, statusOf, type TournamentState, tablesInPlay } from './state.ts';
import type { TournamentTables } from './tables.ts';
import { checkInTimeOf, dueTimeOf, nextRoundOf, startTimeOf } from './timetable.ts';

export type TournamentStream = Stream<TournamentState, TournamentEvent>;

function rowOf(state: TournamentState, seq: number): TournamentTables['tournaments'] {
  const { id, organiser, settings, entrants, rounds } = state;
  return {
    id,
    seq,
    listed: settings.visibility === 'public' && settings.name !== state.unlistedName,
    organiser,
    members: [...new Set([organiser, ...entrants.map(({ player }) => player)])],
    awaited: nextRoundOf(state) ? [...playersWho(state, 'entered'), ...playersWho(state, 'absent')] : [],
    check_in_at: checkInTimeOf(state) ?? 0,
    summary: {
      id,
      status: statusOf(state),
      settings,
      entrants: entrants.length - playersWho(state, 'removed').length,
      round: rounds.length,
      startsAt: startTimeOf(state),
    },
    in_play: tablesInPlay(state).map(({ match }) => match),
    finished: state.isFinished,
    due_at: dueTimeOf(state),
    used_at: state.usedAt,
  };
}

const TOURNAMENTS: StreamKind<TournamentState, TournamentEvent> = {
  table: 'tournament_events',
  evolve: evolveTournament,
  list: 'tournaments',
  rowOf,
};

export const tournamentStream = (db: Database, id: string): TournamentStream => new Stream(db, TOURNAMENTS, id);

export const rebuildTournaments = (db: Database, damaged: (tournament: string) => void): Promise<void> =>
  rebuildList(db, TOURNAMENTS, damaged);

/** Those whose time has come, or at one of whose tables the match has ended. */
export async function findDue(db: Database, now: number): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from tournaments where not finished and (due_at <= ${now} or exists (
      select from jsonb_array_elements_text(in_play) as match join matches on matches.id = match
      where matches.status = 'finished'
    ))`.execute(db);
  return rows.map(({ id }) => id);
}
