import { type Dispute, RULING_OUTCOMES, type Ruling } from '@ninelives/events';
import { Gavel } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Button, Panel, Segmented } from '../ui/index.ts';
import styles from './audit.module.css';
import { DisputeProblem } from './DisputeProblem.tsx';
import { useAuditText } from './messages/index.ts';
import { StatementField } from './StatementField.tsx';

export function RulingForm({ dispute, onRuled }: { dispute: string; onRuled(dispute: Dispute): void }) {
  const t = useAuditText();
  const [outcome, setOutcome] = useState<Ruling['outcome']>('dismissed');
  const [note, setNote] = useState('');
  const { busy, error, run } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      onRuled(await client.disputes.rule(dispute, { outcome, note }));
      setNote('');
    });
  }

  return (
    <Panel>
      <form className={styles.stack} onSubmit={submit}>
        <Segmented<Ruling['outcome']>
          label={t('outcome')}
          hint={t(`outcome.${outcome}`)}
          value={outcome}
          options={RULING_OUTCOMES.map((value) => ({ value, label: t(`status.${value}`) }))}
          onChange={setOutcome}
        />
        <StatementField label={t('note')} hint={t('noteHint')} value={note} onChange={setNote} />
        <DisputeProblem error={error} />
        <Button type="submit" variant="primary" icon={Gavel} disabled={busy || note.trim() === ''}>
          {t('rule')}
        </Button>
      </form>
    </Panel>
  );
}
