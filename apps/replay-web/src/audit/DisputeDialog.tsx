import { nameOfAction } from '@ninelives/engine';
import { CLAIMS, type Claim, type MatchEvent } from '@ninelives/events';
import { type SubmitEvent, use, useState } from 'react';
import { client } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { MatchAnnotations } from '../story/annotations.ts';
import { LineText } from '../story/Sentence.tsx';
import { Button, Dialog, LinkButton, Select } from '../ui/index.ts';
import styles from './audit.module.css';
import { DisputeProblem } from './DisputeProblem.tsx';
import { useAuditText } from './messages/index.ts';
import { StatementField } from './Statement.tsx';

export interface Draft {
  claim: Claim;
  reason: string;
}

interface DisputeDialogProps {
  match: string;
  events: readonly MatchEvent[];
  seq: number;
  draft: Draft;
  onChange(draft: Draft): void;
  onFiled(): void;
  onClose(): void;
}

export default function DisputeDialog({ match, events, seq, draft, onChange, onFiled, onClose }: DisputeDialogProps) {
  const t = useAuditText();
  const annotations = use(MatchAnnotations);
  const [{ from, line }] = useState(() => nameOfAction(events, seq, annotations));
  const [opened, setOpened] = useState<string | null>(null);
  const { busy, error, run } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      setOpened((await client.disputes.open(match, { seq: from, ...draft })).id);
      onFiled();
    });
  }

  return (
    <Dialog title={t('disputeAction')} onClose={onClose}>
      <p className={styles.statement}>
        <LineText line={line} />
      </p>
      {opened === null ? (
        <form className={styles.stack} onSubmit={submit}>
          <Select
            label={t('claim')}
            value={draft.claim}
            onChange={({ target }) => onChange({ ...draft, claim: target.value as Claim })}
          >
            {CLAIMS.map((option) => (
              <option key={option} value={option}>
                {t(`claim.${option}`)}
              </option>
            ))}
          </Select>
          <StatementField
            label={t('reason')}
            hint={t('reasonHint')}
            value={draft.reason}
            onChange={(reason) => onChange({ ...draft, reason })}
          />
          <DisputeProblem error={error} />
          <Button type="submit" variant="primary" disabled={busy || draft.reason.trim() === ''}>
            {t('send')}
          </Button>
        </form>
      ) : (
        <div className={styles.stack}>
          <p role="status">{t('opened')}</p>
          <LinkButton href={`/disputes/${opened}`}>{t('seeCase')}</LinkButton>
        </div>
      )}
    </Dialog>
  );
}
