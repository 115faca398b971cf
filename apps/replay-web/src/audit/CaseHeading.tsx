import type { Dispute } from '@ninelives/events';
import type { ReactNode } from 'react';
import { isolate } from '../i18n/isolate.ts';
import { Name, useTitle } from '../ui/index.ts';
import shared from './audit.module.css';
import styles from './case.module.css';
import { useAuditText } from './messages/index.ts';
import { Statement } from './Statement.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { Time } from './Time.tsx';

export function CaseHeading({ dispute, children }: { dispute: Dispute; children?: ReactNode }) {
  const t = useAuditText();
  const { claim, status, player, seq, reason, openedAt } = dispute;
  useTitle(t('caseOf', { who: isolate(player.name) }));
  return (
    <div className={styles.heading}>
      <div className={shared.line}>
        <h1>
          <q>{t(`claim.${claim}`)}</q>
        </h1>
        <StatusBadge status={status} />
        <strong>{t.rich('openedBy', { who: <Name>{player.name}</Name>, seq })}</strong>
        <Time at={openedAt} />
        {children}
      </div>
      <Statement>{reason}</Statement>
    </div>
  );
}
