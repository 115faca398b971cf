import { placingsAt } from '@ninelives/engine';
import type { Round } from '@ninelives/events';
import { asText, type Cell, csvOf } from '../platform/csv.ts';
import type { SharedView } from './view.ts';

const COLUMNS = ['rank', 'name', 'player', 'status', 'points', 'wins', 'opponents', 'played'] as const;

const headingsOf = ({ number, final }: Round) =>
  final
    ? ['final_outcome', 'final_place', 'final_match']
    : ['outcome', 'place', 'points', 'match'].map((column) => `round_${number}_${column}`);

function cellsOf(round: Round, player: string): Cell[] {
  const table = round.tables.find(({ players }) => players.includes(player));
  if (!table) return headingsOf(round).map(() => null);
  const { match, players, result } = table;
  const placing = result && placingsAt(players, result).find((one) => one.player === player);
  const outcome = result?.noShows.includes(player) ? 'no-show' : (result?.outcome ?? 'playing');
  return [outcome, placing?.place ?? null, ...(round.final ? [] : [placing?.points ?? null]), match];
}

/** A row for each entrant, with each of their tables. */
export const standingsCsv = ({ standings, rounds }: SharedView): string =>
  csvOf(
    [
      [...COLUMNS, ...rounds.flatMap(headingsOf)],
      ...standings.map((standing) => [
        ...COLUMNS.map((column) => (column === 'name' ? asText(standing.name) : standing[column])),
        ...rounds.flatMap((round) => cellsOf(round, standing.player)),
      ]),
    ],
    { bom: true },
  );
