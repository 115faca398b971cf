// A tournament's events say what its matches should be. Every step here may be repeated, by any node, until they agree.
import { dealSeed, resultOfLog, seatOfPlayer } from '@ninelives/engine';
import { circumstancesOf, type Round, type TableResult, type TournamentTable, wasEndedEarly } from '@ninelives/events';
import type { Intent, LiveMatch } from '../matches/live-match.ts';
import { wasRemoved } from '../matches/moves.ts';
import { seatPlayer } from '../matches/seating.ts';
import type { MatchServices } from '../matches/services.ts';
import { readMatch } from '../matches/storage/annotations.ts';
import { findVoid } from '../matches/storage/no-result.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';
import { following, noting, recording, type Step } from './decide.ts';
import type { People } from './people.ts';
import { playersWho, type TournamentState, tablesInPlay, tablesOf } from './state.ts';

type Needs = Pick<MatchServices, 'db' | 'matches'>;

/**
 * The match is created, filled and dealt in one commit, so it is never a lobby that a stranger could join. It has no
 * host, since the organiser may be one of its players.
 */
function deal(
  { matches }: Needs,
  state: TournamentState,
  { nameOf }: People,
  { number: round, final, tables }: Round,
  table: TournamentTable,
): Promise<LiveMatch> {
  const { edition, packs, houseRules, clock, visibility } = state.roundSettings;
  const { match, players } = table;
  const seed = dealSeed(state.secret, round, players);
  const settings = { match, seed, edition, packs, houseRules, seats: players.length, clock, visibility, host: null };
  const seatAll: Intent<void> = (proposal, at) => {
    proposal.annotate(at, { type: 'tournament', tournament: state.id, round, table: tables.indexOf(table) + 1, final });
    for (const id of players) seatPlayer(proposal, at, { id, name: nameOf(id) }, state.entropies.get(id));
  };
  return matches.create(settings, seatAll, { isAdmitted: true });
}

/** Makes the match if it is not there, and tells it of removals and that time is called. */
async function tell(needs: Needs, state: TournamentState, people: People, round: Round, table: TournamentTable) {
  const match = await needs.matches.get(table.match).catch((error) => {
    if (error instanceof ApiError && error.code === 'not-found') return deal(needs, state, people, round, table);
    throw error;
  });
  const removed = playersWho(state, 'removed').filter((player) => table.players.includes(player));
  if (removed.length === 0 && !table.timeCalled) return;
  await match.submit((proposal, at) => {
    if (proposal.game.status !== 'playing' || proposal.circumstances.cutShort) return;
    for (const player of removed) {
      const seat = seatOfPlayer(proposal.game, player);
      if (seat !== null && !wasRemoved(proposal, player)) proposal.replace(at, seat, 'removed');
    }
    if (table.timeCalled) proposal.annotate(at, { type: 'skipped', by: [] });
  });
}

async function resultOf(db: Database, match: string): Promise<TableResult> {
  const { events, annotations } = await readMatch(db, match);
  if (wasEndedEarly(circumstancesOf(annotations))) return { outcome: 'ended-early', order: [], noShows: [] };
  return { outcome: 'counted', ...resultOfLog(events) };
}

async function findFinished(db: Database, tables: readonly TournamentTable[]): Promise<string[]> {
  if (tables.length === 0) return [];
  const ids = tables.map(({ match }) => match);
  const rows = await db
    .selectFrom('matches')
    .select('id')
    .where('id', 'in', ids)
    .where('status', '=', 'finished')
    .execute();
  return rows.map(({ id }) => id);
}

/** Brings the matches into line with the tournament, and returns the steps that bring it into line with them. */
export async function tendTables(needs: Needs, state: TournamentState, people: People): Promise<Step[]> {
  const { db } = needs;
  const [round, inPlay] = [state.rounds.at(-1), tablesInPlay(state)];
  if (round && state.ordersTold < state.orders) {
    await Promise.all(inPlay.map((table) => tell(needs, state, people, round, table)));
  }

  const results: Step[] = [];
  const finished = await findFinished(db, inPlay);
  for (const match of finished) results.push(recording(match, await resultOf(db, match)));

  const ended = [...tablesOf(state).flatMap(({ match, result }) => (result ? match : [])), ...finished];
  const voided = await findVoid(db, ended);
  return [noting(state), ...results, following(new Map(ended.map((match) => [match, voided.has(match)])))];
}
