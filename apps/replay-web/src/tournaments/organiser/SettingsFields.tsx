import { seatsUpTo } from '@ninelives/engine';
import { ENTRIES, MAX_ROUNDS, MAX_TOURNAMENT_NAME_LENGTH } from '@ninelives/events';
import type { ReactNode } from 'react';
import { duration } from '../../i18n/time.ts';
import { TableFields } from '../../lobby/host/TableFields.tsx';
import type { TableDraft } from '../../lobby/host/table-draft.ts';
import { Choice, Segmented, TextField } from '../../ui/index.ts';
import { useTournamentText } from '../messages/index.ts';
import styles from '../tournament.module.css';
import { type Draft, limitIn } from './draft.ts';

const DAY = 1440;
const inMs = (minutes: number) => minutes * 60_000;
const BREAKS = [0.25, 1, 2, 5, 15, 60, DAY, 7 * DAY].map(inMs);
const LIMITS = [10, 15, 20, 30, 45, 60, 120, DAY, 7 * DAY, 30 * DAY].map(inMs);
/** Stands for null in the list of breaks. */
const BY_HAND = -1;

/** A program may have chosen a value that the form does not offer. */
const including = (values: readonly number[], value: number) =>
  [...new Set([...values, value])].sort((one, other) => one - other);

interface SettingsFieldsProps {
  value: Draft;
  onChange(value: Draft): void;
  /** How many rounds have begun. */
  begun?: number;
  /** More fields of the timetable. */
  children?: ReactNode;
}

export function SettingsFields({ value, onChange, begun = 0, children }: SettingsFieldsProps) {
  const t = useTournamentText();
  const { name, rounds, finalists, entry, breakMs, table } = value;
  const change = (part: Partial<Draft>) => onChange({ ...value, ...part });
  const inWords = (ms: number) => duration(ms, t.language);

  function changeTable(changed: TableDraft): void {
    const { seats } = changed.wishes;
    change({ table: changed, finalists: seats === table.wishes.seats ? finalists : Math.min(finalists, seats) });
  }

  return (
    <>
      <TextField
        label={t('field.name')}
        value={name}
        dir="auto"
        required
        pattern=".*\S.*"
        maxLength={MAX_TOURNAMENT_NAME_LENGTH}
        onChange={({ target }) => change({ name: target.value })}
      />
      <Segmented
        label={t('field.entry')}
        hint={t(`field.entry.${entry}.hint`)}
        value={entry}
        options={ENTRIES.map((option) => ({ value: option, label: t(`field.entry.${option}`) }))}
        onChange={(entry) => change({ entry })}
      />
      <div className={styles.fields}>
        <Choice
          label={t('field.rounds')}
          value={rounds}
          values={Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1).filter((count) => count >= begun)}
          nameOf={(count) => t.number(count)}
          onChange={(rounds) => change({ rounds })}
        />
        <Choice
          label={t('field.final')}
          value={finalists}
          values={including([0, ...seatsUpTo(table.wishes.seats)], finalists)}
          nameOf={(best) => (best === 0 ? t('field.final.none') : t('field.final.best', { best }))}
          onChange={(finalists) => change({ finalists })}
        />
        <Choice
          label={t('field.break')}
          value={breakMs ?? BY_HAND}
          values={including([BY_HAND, ...BREAKS], breakMs ?? BY_HAND)}
          nameOf={(ms) => (ms === BY_HAND ? t('field.break.byHand') : t('field.break.after', { time: inWords(ms) }))}
          onChange={(ms) => change({ breakMs: ms === BY_HAND ? null : ms })}
        />
        <Choice
          label={t('field.limit')}
          value={limitIn(value)}
          values={including(LIMITS, limitIn(value))}
          nameOf={inWords}
          onChange={(limitMs) => change({ limitMs })}
        />
      </div>
      {children}
      <TableFields
        value={table}
        onChange={changeTable}
        hints={{ seats: t('field.seats.hint'), visibility: t(`field.${table.visibility}.hint`) }}
      />
    </>
  );
}
