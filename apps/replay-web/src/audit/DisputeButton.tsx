import { type Game, seatOfPlayer } from '@ninelives/engine';
import { CLAIMS, type Claim } from '@ninelives/events';
import { Flag } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Button, Dialog, LinkButton, Select } from '../ui/index.ts';
import styles from './audit.module.css';
import { DisputeProblem } from './DisputeProblem.tsx';
import { useAuditText } from './messages/index.ts';
import { StatementField } from './StatementField.tsx';

function DisputeForm({ match, seq }: { match: string; seq: number }) {
  const t = useAuditText();
  const [claim, setClaim] = useState<Claim>(CLAIMS[0]);
  const [reason, setReason] = useState('');
  const [opened, setOpened] = useState<string | null>(null);
  const { busy, error, run } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => setOpened((await client.disputes.open(match, { seq, claim, reason })).id));
  }

  if (opened !== null) {
    return (
      <div className={styles.stack}>
        <p role="status">{t('opened')}</p>
        <LinkButton href={`/disputes/${opened}`}>{t('seeCase')}</LinkButton>
      </div>
    );
  }
  return (
    <form className={styles.stack} onSubmit={submit}>
      <Select label={t('claim')} value={claim} onChange={({ target }) => setClaim(target.value as Claim)}>
        {CLAIMS.map((option) => (
          <option key={option} value={option}>
            {t(`claim.${option}`)}
          </option>
        ))}
      </Select>
      <StatementField label={t('reason')} hint={t('reasonHint')} value={reason} onChange={setReason} />
      <DisputeProblem error={error} />
      <Button type="submit" variant="primary" disabled={busy || reason.trim() === ''}>
        {t('send')}
      </Button>
    </form>
  );
}

/** Lets a player of the match dispute the step that is shown. */
export function DisputeButton({ game, seq }: { game: Game; seq: number }) {
  const t = useAuditText();
  const account = useAccount();
  // The replay may play on behind the dialog, so the step is fixed as it opens.
  const [disputed, setDisputed] = useState<number | null>(null);
  if (seatOfPlayer(game, account?.id ?? null) === null) return null;
  return (
    <>
      <Button size="sm" icon={Flag} aria-haspopup="dialog" onClick={() => setDisputed(seq)}>
        {t('dispute')}
      </Button>
      {disputed !== null && (
        <Dialog title={t('disputeStep', { seq: disputed })} onClose={() => setDisputed(null)}>
          <DisputeForm match={game.id} seq={disputed} />
        </Dialog>
      )}
    </>
  );
}
