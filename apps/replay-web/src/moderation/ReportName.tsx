import { MAX_CHAT_LENGTH, type Player } from '@ninelives/events';
import { Flag } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Dialog, Name, TextField } from '../ui/index.ts';
import { useModerationText } from './messages/index.ts';
import styles from './moderation.module.css';

function ReportDialog({ player, onClose }: { player: Player; onClose(): void }) {
  const t = useModerationText();
  const [reason, setReason] = useState('');
  const [isSent, setSent] = useState(false);
  const { busy, error, run } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => client.moderation.reportName(player.id, reason.trim()).then(() => setSent(true)));
  }

  return (
    <Dialog title={t('report')} onClose={onClose}>
      {isSent ? (
        <p role="status">{t('report.sent')}</p>
      ) : (
        <form className={styles.stack} onSubmit={submit}>
          <p>{t.rich('report.means', { name: <Name>{player.name}</Name> })}</p>
          <TextField
            label={t('report.why')}
            dir="auto"
            autoComplete="off"
            maxLength={MAX_CHAT_LENGTH}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
          <Problem error={error} />
          <Button type="submit" variant="primary" icon={Flag} disabled={busy}>
            {t('report.send')}
          </Button>
        </form>
      )}
    </Dialog>
  );
}

/** Draws nothing for one's own name, or for a visitor with no account. */
export function ReportName({ player, size }: { player: Player; size?: 'sm' }) {
  const t = useModerationText();
  const me = useAccount()?.id;
  const [isOpen, setOpen] = useState(false);
  if (!me || me === player.id) return null;
  return (
    <>
      <Button size={size} icon={Flag} onClick={() => setOpen(true)}>
        {t('report')}
      </Button>
      {isOpen && <ReportDialog player={player} onClose={() => setOpen(false)} />}
    </>
  );
}
