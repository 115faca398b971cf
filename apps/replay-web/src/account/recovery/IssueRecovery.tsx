import type { IssuedCode, Player } from '@ninelives/events';
import { LifeBuoy } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { client } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { PlayerProblem } from '../../desk/PlayerProblem.tsx';
import { Button, Confirmation, Name, Panel, TextField } from '../../ui/index.ts';
import styles from '../account.module.css';
import { playerIdIn } from '../link.ts';
import { CodeDialog } from './CodeDialog.tsx';
import { useRecoveryText } from './messages.ts';

/** Where the operator makes a way back for a player who has lost every other. */
export function IssueRecovery({ adminToken }: { adminToken: string }) {
  const t = useRecoveryText();
  const [typed, setTyped] = useState('');
  const [player, setPlayer] = useState<Player | null>(null);
  const [issued, setIssued] = useState<IssuedCode | null>(null);
  const { run, busy, error } = useAction();

  function lookUp(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => setPlayer(await client.profile(playerIdIn(typed))));
  }

  async function issue({ id }: Player): Promise<void> {
    setIssued(await client.accounts.issueCode(adminToken, id));
    setTyped('');
  }

  return (
    <Panel className={styles.section}>
      <h2>{t('admin.title')}</h2>
      <p>{t('admin.text')}</p>
      <form className={styles.section} onSubmit={lookUp}>
        <TextField
          required
          label={t('admin.player')}
          hint={t('admin.hint')}
          dir="ltr"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div className={styles.actions}>
          <Button type="submit" icon={LifeBuoy} aria-disabled={busy}>
            {t('admin.issue')}
          </Button>
        </div>
        <PlayerProblem error={error} />
      </form>
      {player && (
        <Confirmation
          title={t('admin.ask')}
          confirm={t('admin.issue')}
          onConfirm={() => run(() => issue(player))}
          onClose={() => setPlayer(null)}
        >
          {t.rich('admin.warning', { name: <Name>{player.name}</Name> })}
        </Confirmation>
      )}
      {issued && <CodeDialog issued={issued} isForOther onClose={() => setIssued(null)} />}
    </Panel>
  );
}
