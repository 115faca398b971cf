import { tidyRoomCode } from '@ninelives/events';
import { DoorOpen } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { client } from '../api/client.ts';
import { codeOf, Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Alert, Button, Page, Panel, TextField } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import styles from './room.module.css';
import { roomPath } from './useRoom.ts';

export default function JoinPage() {
  const t = useRoomText();
  const [typed, setTyped] = useState('');
  const { run, busy, error } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // People also paste the whole invitation here.
    const linked = /\/r\/([\w-]+)/.exec(typed)?.[1];
    run(async () => navigate(roomPath(linked ?? (await client.rooms.find(tidyRoomCode(typed) || '-')))));
  }

  const isUnknown = codeOf(error) === 'not-found' || codeOf(error) === 'bad-request';
  return (
    <Page narrow title={t('join.title')} lead={t('join.lead')}>
      <Panel>
        <form className={styles.column} onSubmit={submit}>
          <TextField
            label={t('invite.code')}
            className={styles.codeField}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            dir="ltr"
            lang="en"
            required
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
          />
          <Button type="submit" variant="primary" size="lg" icon={DoorOpen} aria-disabled={busy}>
            {t('join.go')}
          </Button>
          {isUnknown ? <Alert>{t('join.unknown')}</Alert> : <Problem error={error} />}
        </form>
      </Panel>
    </Page>
  );
}
