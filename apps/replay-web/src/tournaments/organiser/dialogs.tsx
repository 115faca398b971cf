import type { Tournament, TournamentCommand } from '@ninelives/events';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { Button, Dialog } from '../../ui/index.ts';
import { useTournamentText } from '../messages/index.ts';
import styles from '../tournament.module.css';
import { draftFrom, tournamentChoiceOf } from './draft.ts';
import { SettingsFields } from './SettingsFields.tsx';
import { asFieldValue, StartField, timeInField } from './StartField.tsx';

interface DialogProps {
  tournament: Tournament;
  onClose(): void;
}

interface CommandDialogProps extends DialogProps {
  title: string;
  /** Null while the fields make none. */
  command: TournamentCommand | null;
  children: ReactNode;
}

/** A form that stays open until the server has taken its command. */
function CommandDialog({ tournament, title, command, onClose, children }: CommandDialogProps) {
  const t = useTournamentText();
  const form = useId();
  const { run, busy, error } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (command) run(() => client.tournaments.send(tournament.id, command).then(onClose));
  }

  const save = (
    <Button type="submit" form={form} variant="primary" aria-disabled={busy || !command}>
      {t('save')}
    </Button>
  );
  return (
    <Dialog title={title} actions={save} onClose={onClose}>
      <form id={form} className={styles.form} onSubmit={submit}>
        {children}
        <Problem error={error} />
      </form>
    </Dialog>
  );
}

export function SettingsDialog(props: DialogProps) {
  const t = useTournamentText();
  const { settings, rounds } = props.tournament;
  const [draft, setDraft] = useState(() => draftFrom(settings));
  const choice = tournamentChoiceOf(draft);
  const changed = choice && { ...choice, clock: { ...settings.clock, ...choice.clock } };
  return (
    <CommandDialog
      {...props}
      title={t('organise.settings')}
      command={changed && { type: 'configure', settings: changed }}
    >
      {rounds.length > 0 && <p className={styles.hint}>{t('organise.settings.hint')}</p>}
      <SettingsFields value={draft} onChange={setDraft} begun={rounds.filter(({ final }) => !final).length} />
    </CommandDialog>
  );
}

export function ScheduleDialog(props: DialogProps) {
  const t = useTournamentText();
  const [next] = useState(props.tournament.next);
  const [start, setStart] = useState(next?.startsAt ? asFieldValue(next.startsAt) : '');
  const command = next && ({ type: 'schedule', round: next.round, at: timeInField(start) } as const);
  return (
    <CommandDialog {...props} title={t('organise.schedule')} command={command}>
      <StartField label={t('field.nextStart')} hint={t('field.nextStart.hint')} value={start} onChange={setStart} />
    </CommandDialog>
  );
}
