import { type Announcement, MAX_ANNOUNCEMENT_LENGTH } from '@ninelives/events';
import { Megaphone } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Name, TextField } from '../ui/index.ts';
import type { AdminProps } from './admin-token.ts';
import styles from './desk.module.css';
import { useDeskText } from './messages/index.ts';

export function Announcing({ token, onChange, current }: AdminProps & { current: Announcement | null }) {
  const t = useDeskText();
  const [text, setText] = useState('');
  const [time, setTime] = useState('');
  const { run, busy, error } = useAction();
  const announce = (announcement: Announcement | null) =>
    run(() => client.desk.change(token, { announcement }).then(onChange));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    announce({ text, at: time ? new Date(time).getTime() : undefined });
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      {current && <p>{t.rich('announce.current', { text: <Name>{current.text}</Name> })}</p>}
      <TextField
        required
        pattern=".*\S.*"
        label={t('announce.text')}
        hint={t('announce.hint')}
        dir="auto"
        maxLength={MAX_ANNOUNCEMENT_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <TextField
        type="datetime-local"
        min="2000-01-01T00:00"
        max="2999-12-31T00:00"
        label={t('announce.time')}
        hint={t('announce.timeHint')}
        value={time}
        onChange={({ target }) => setTime(target.value)}
      />
      <Problem error={error} />
      <div className={styles.buttons}>
        <Button type="submit" variant="sun" icon={Megaphone} aria-disabled={busy}>
          {t('announce.send')}
        </Button>
        {current && <Button onClick={() => announce(null)}>{t('announce.clear')}</Button>}
      </div>
    </form>
  );
}
