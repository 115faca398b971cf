import { type Dispute, RULING_OUTCOMES, type Ruling } from '@ninelives/events';
import { Gavel } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { catchUp } from '../moderation/useKeptUp.ts';
import { Button, Segmented } from '../ui/index.ts';
import styles from './audit.module.css';
import { DisputeProblem } from './DisputeProblem.tsx';
import { useAuditText } from './messages/index.ts';
import { StatementField } from './Statement.tsx';

type Draft = Pick<Ruling, 'outcome' | 'note'>;

/** Half-written rulings by dispute, so that a moderator can look at another page and come back. */
const drafts = new Map<string, Draft>();

export function RulingForm({ dispute, isVoidByAct }: { dispute: Dispute; isVoidByAct: boolean }) {
  const t = useAuditText();
  const [draft, setDraft] = useState<Draft>(drafts.get(dispute.id) ?? { outcome: 'dismissed', note: '' });
  const { outcome, note } = draft;
  const { busy, error, run } = useAction();

  function change(changes: Partial<Draft>): void {
    const changed = { ...draft, ...changes };
    drafts.set(dispute.id, changed);
    setDraft(changed);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      await client.disputes.rule(dispute.id, { outcome, note });
      change({ note: '' });
      catchUp();
    });
  }

  /** What the ruling would do, given the rulings that stand on the match's other disputes. */
  function meaning(): string {
    if (outcome === 'void') return t('outcome.void');
    if (isVoidByAct) return t('outcome.staysVoid');
    if (dispute.voidedBy.some((other) => other !== dispute.id)) return t(`outcome.${outcome}WhileVoid`);
    return dispute.status === 'void' ? `${t('liftsVoid')} ${t(`outcome.${outcome}`)}` : t(`outcome.${outcome}`);
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <Segmented<Ruling['outcome']>
        label={t('outcome')}
        hint={meaning()}
        value={outcome}
        options={RULING_OUTCOMES.map((value) => ({ value, label: t(`status.${value}`) }))}
        onChange={(chosen) => change({ outcome: chosen })}
      />
      <StatementField
        label={t('note')}
        hint={t('noteHint')}
        value={note}
        onChange={(typed) => change({ note: typed })}
      />
      <DisputeProblem error={error} />
      <Button type="submit" variant="primary" icon={Gavel} disabled={busy || note.trim() === ''}>
        {t('rule')}
      </Button>
    </form>
  );
}
