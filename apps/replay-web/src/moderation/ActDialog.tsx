import { MAX_NAME_LENGTH, MAX_REASON_LENGTH, type NewAct } from '@ninelives/events';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Statement } from '../audit/Statement.tsx';
import { duration } from '../i18n/time.ts';
import { Button, Choice, Dialog, TextArea, TextField } from '../ui/index.ts';
import type { ActButtonProps } from './ActButton.tsx';
import { useModerationText } from './messages/index.ts';
import styles from './moderation.module.css';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const FOR_GOOD = 0;
const TERMS = [HOUR / 6, HOUR, DAY, 7 * DAY, 30 * DAY, FOR_GOOD];

export default function ActDialog({ act, subject, onDone, onClose }: ActButtonProps & { onClose(): void }) {
  const t = useModerationText();
  const [reason, setReason] = useState('');
  const [name, setName] = useState('');
  const [term, setTerm] = useState(DAY);
  // The same for every try, so that pressing again after a lost answer logs nothing new.
  const [key] = useState(() => String(Date.now()));
  const { busy, error, run } = useAction();

  function completed(): NewAct {
    if (act.type === 'mute' || act.type === 'suspend')
      return { ...act, reason, forMs: term === FOR_GOOD ? null : term };
    return act.type === 'rename' ? { ...act, reason, name: name.trim() || undefined } : { ...act, reason };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => client.moderation.act({ ...completed(), key }).then(onDone));
  }

  return (
    <Dialog title={t(`do.${act.type}`)} onClose={onClose}>
      <form className={styles.stack} onSubmit={submit}>
        {subject && <Statement>{subject}</Statement>}
        <p>{t(`means.${act.type}`)}</p>
        {act.type === 'rename' && (
          <TextField
            label={t('newName')}
            hint={t('newName.hint')}
            dir="auto"
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
        {(act.type === 'mute' || act.type === 'suspend') && (
          <Choice
            label={t('term')}
            value={term}
            values={TERMS}
            nameOf={(ms) => (ms === FOR_GOOD ? t('term.forGood') : duration(ms, t.language))}
            onChange={setTerm}
          />
        )}
        <TextArea
          label={t('reason')}
          hint={t('reason.hint')}
          dir="auto"
          rows={3}
          maxLength={MAX_REASON_LENGTH}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <Problem error={error} />
        <Button type="submit" variant="danger" disabled={busy || reason.trim() === ''}>
          {t(`do.${act.type}`)}
        </Button>
      </form>
    </Dialog>
  );
}
