import {
  type RulesChoice,
  type TournamentChoice,
  type TournamentSettings,
  USUAL_BREAK_MS,
  USUAL_ROUNDS,
  usualLimitMs,
} from '@ninelives/events';
import { draftOf, settingsOf, type TableDraft } from '../../lobby/host/table-draft.ts';

/** The organiser's form as it is filled in, which need not be playable yet. */
export interface Draft extends Pick<TournamentSettings, 'name' | 'rounds' | 'finalists' | 'entry' | 'breakMs'> {
  table: TableDraft;
  /** Null while it follows from the clock. */
  limitMs: number | null;
}

export const newDraft = (choice: RulesChoice): Draft => ({
  name: '',
  rounds: USUAL_ROUNDS,
  finalists: 0,
  entry: 'open',
  breakMs: USUAL_BREAK_MS,
  limitMs: null,
  table: draftOf({ ...choice, visibility: 'unlisted' }),
});

export function draftFrom(settings: TournamentSettings): Draft {
  const { name, rounds, finalists, entry, breakMs, limitMs, clock } = settings;
  const isUsual = limitMs === usualLimitMs(clock.turnMs);
  return { name, rounds, finalists, entry, breakMs, limitMs: isUsual ? null : limitMs, table: draftOf(settings) };
}

export const limitIn = ({ limitMs, table }: Draft): number => limitMs ?? usualLimitMs(table.clock.turnMs);

/** Null while the rules cannot be played. */
export function tournamentChoiceOf(draft: Draft): TournamentChoice | null {
  const { table, ...rest } = draft;
  const settings = settingsOf(table);
  return settings && { ...settings, ...rest, limitMs: limitIn(draft) };
}
