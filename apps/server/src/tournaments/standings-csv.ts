import { placingsAt } from '@ninelives/engine';
import type { Round } from '@ninelives/events';
import { csvOf } from '../platform/csv.ts';
import type { SharedView } from './view.ts';

const COLUMNS = ['rank', 'name', 'player', 'status', 'points', 'wins', 'opponents', 'played'] as const;

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** What a spreadsheet would turn into a number, a date, a time or a truth value, such as 007, 3-4 or May 2. */
const LIKE_A_VALUE = new RegExp(
  `^(true|false|(?=.*\\p{Nd})(${MONTH})?[\\p{Nd}\\p{Sc}\\s.,:/%()+-]+(e[+-]?\\d+|[ap]m|${MONTH}[\\d\\s/-]*)?)$`,
  'iu',
);

/** It gets the same apostrophe as a formula. */
const asText = (name: string) => (LIKE_A_VALUE.test(name) ? `'${name}` : name);

const headingsOf = ({ number, final }: Round) =>
  final
    ? ['final_outcome', 'final_place', 'final_match']
    : ['outcome', 'place', 'points', 'match'].map((column) => `round_${number}_${column}`);

function cellsOf(round: Round, player: string): (string | number | null)[] {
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
