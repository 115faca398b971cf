import { visibilitySchema } from '@ninelives/events';
import { duration } from '../../i18n/time.ts';
import { Alert, Choice, Segmented } from '../../ui/index.ts';
import { useLobbyText } from '../messages.ts';
import styles from './host.module.css';
import { RulesFields } from './RulesFields.tsx';
import type { TableDraft } from './table-draft.ts';
import { useProblemText } from './useProblemText.ts';
import { planFor } from './wishes.ts';

const inMs = (seconds: number) => seconds * 1000;
const TURN_TIMES = [15, 30, 60, 120, 300, 3600, 86_400].map(inMs);
const NOPE_TIMES = [2, 4, 6, 10, 30, 300, 3600].map(inMs);

interface TableFieldsProps {
  value: TableDraft;
  onChange(value: TableDraft): void;
  /** In place of those that speak of a room. */
  hints?: { seats: string; visibility: string };
}

/** Every setting of a table, ending with what to change if it cannot be played. */
export function TableFields({ value, onChange, hints }: TableFieldsProps) {
  const t = useLobbyText();
  const { wishes, visibility, clock } = value;
  const plan = planFor(wishes);
  const problem = useProblemText(plan.problem, wishes.seats);
  const isUnrated = visibility === 'public' && plan.choice.houseRules !== undefined;
  const change = (part: Partial<TableDraft>) => onChange({ ...value, ...part });
  const inWords = (ms: number) => duration(ms, t.language);

  return (
    <>
      <RulesFields wishes={wishes} plan={plan} seatsHint={hints?.seats} onChange={(wishes) => change({ wishes })} />
      <Segmented
        label={t('visibility')}
        hint={hints?.visibility ?? t(isUnrated ? 'visibility.public.unrated' : `visibility.${visibility}.hint`)}
        value={visibility}
        options={visibilitySchema.options.map((option) => ({ value: option, label: t(`visibility.${option}`) }))}
        onChange={(visibility) => change({ visibility })}
      />
      <div className={styles.settings}>
        <Choice
          label={t('turnTime')}
          value={clock.turnMs}
          values={TURN_TIMES}
          nameOf={inWords}
          onChange={(turnMs) => change({ clock: { ...clock, turnMs } })}
        />
        <Choice
          label={t('nopeTime')}
          value={clock.nopeMs}
          values={NOPE_TIMES}
          nameOf={inWords}
          onChange={(nopeMs) => change({ clock: { ...clock, nopeMs } })}
        />
      </div>
      <Alert>{problem}</Alert>
    </>
  );
}
