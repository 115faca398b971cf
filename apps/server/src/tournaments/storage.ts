import { sql } from 'kysely';
import { Stream, type StreamKind } from '../platform/storage/stream.ts';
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
  project(state, seq, condition) {
    const row = rowOf(state, seq);
    const updates = Object.keys(row).map((column) => sql`${sql.id(column)} = ${sql.id('excluded', column)}`);
    return sql`
      insert into tournaments
      select * from jsonb_populate_record(null::tournaments, ${JSON.stringify(row)}::text::jsonb) where ${condition}
      on conflict (id) do update set ${sql.join(updates)} where tournaments.seq <= excluded.seq`;
  },
};

export const tournamentStream = (db: Database, id: string): TournamentStream => new Stream(db, TOURNAMENTS, id);

/** Remakes the list of tournaments from their events. Nodes may run meanwhile. `damaged` is told of each that it leaves. */
export async function rebuildTournaments(db: Database, damaged: (tournament: string) => void): Promise<void> {
  await sql`
    delete from tournaments
    where not exists (select from tournament_events as stored where stream_id = id and stored.seq = tournaments.seq)
  `.execute(db);
  const created = await db.selectFrom('tournament_events').select('stream_id').where('seq', '=', 1).execute();
  for (const { stream_id: id } of created) {
    try {
      await tournamentStream(db, id).reproject();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      damaged(id);
    }
  }
}

/** Those whose time has come, or at one of whose tables the match has ended. */
export async function findDue(db: Database, now: number): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from tournaments where not finished and (due_at <= ${now} or exists (
      select from jsonb_array_elements_text(in_play) as match join matches on matches.id = match
      where matches.status = 'finished'
    ))`.execute(db);
  return rows.map(({ id }) => id);
}
