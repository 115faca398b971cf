import type { Account } from '@ninelives/events';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Avatar } from '../table/Avatar.tsx';
import { Button, Panel } from '../ui/index.ts';
import styles from './account.module.css';
import { account } from './account.ts';
import { useAccountText } from './messages.ts';
import { NameField } from './NameField.tsx';

export function Rename({ held }: { held: Account }) {
  const t = useAccountText();
  const [draft, setDraft] = useState<string | null>(null);
  const [isSaved, setSaved] = useState(false);
  const { run, busy, error } = useAction();
  const name = draft ?? held.name;

  function save(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      const player = await client.rename(name);
      account.set({ ...held, ...player });
      setDraft(null);
      setSaved(true);
    });
  }

  return (
    <Panel className={styles.identity}>
      <Avatar name={name.trim()} />
      <form className={styles.section} onSubmit={save}>
        <NameField value={name} onChange={setDraft} hint={t('rename.hint')} />
        <div className={styles.actions}>
          <Button type="submit" variant="sun" aria-disabled={busy}>
            {t('rename.save')}
          </Button>
          <p role="status">{isSaved && draft === null && t('rename.saved')}</p>
        </div>
        <Problem error={error} />
      </form>
    </Panel>
  );
}
