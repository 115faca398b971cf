import type { Player } from '@ninelives/events';
import { Gavel } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { account, useAccount } from '../account/account.ts';
import { NameField } from '../account/NameField.tsx';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Name, Panel, Section } from '../ui/index.ts';
import type { AdminProps } from './admin-token.ts';
import styles from './desk.module.css';
import { useDeskText } from './messages/index.ts';

/** Makes the operator a moderator in one step, with a new account if this browser has none. */
export function FirstModerator({ token, onChange, moderators }: AdminProps & { moderators: Player[] }) {
  const t = useDeskText();
  const player = useAccount();
  const [name, setName] = useState('');
  const { run, busy, error } = useAction();
  if (moderators.length > 0) return null;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      if (player) await client.disputes.setModerator(token, player.id, true);
      else account.set(await client.desk.enterAsModerator(token, name));
      onChange();
    });
  }

  return (
    <Panel>
      <Section title={t('first.title')}>
        <form className={styles.stack} onSubmit={submit}>
          <p>{player ? t.rich('first.player', { name: <Name>{player.name}</Name> }) : t('first.newcomer')}</p>
          {!player && <NameField value={name} onChange={setName} />}
          <Problem error={error} />
          <Button type="submit" variant="primary" icon={Gavel} aria-disabled={busy}>
            {t('first.become')}
          </Button>
        </form>
      </Section>
    </Panel>
  );
}
