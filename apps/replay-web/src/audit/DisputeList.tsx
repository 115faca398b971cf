import type { Dispute, DisputePage } from '@ninelives/events';
import { useState } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { useEditionText } from '../editions/messages.ts';
import { Badge, Button, EmptyState } from '../ui/index.ts';
import { VoidBadge } from '../void/VoidMark.tsx';
import styles from './audit.module.css';
import { DisputedAction } from './DisputedAction.tsx';
import { useAuditText } from './messages/index.ts';
import queue from './queue.module.css';
import { Statement } from './Statement.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { Time } from './Time.tsx';

export type ListStatus = 'open' | 'ruled';

function Row({ dispute }: { dispute: Dispute }) {
  const t = useAuditText();
  const editionText = useEditionText();
  const { id, claim, status, ended, edition, reason, openedAt, voidedBy } = dispute;
  return (
    <li className={queue.row}>
      <div className={styles.line}>
        <h2>
          <Link href={`/disputes/${id}`}>{t(`claim.${claim}`)}</Link>
        </h2>
        <StatusBadge status={status} />
        {voidedBy.length > 0 && status !== 'void' && <VoidBadge />}
        {!ended && <Badge>{t('inPlay')}</Badge>}
      </div>
      <DisputedAction dispute={dispute} />
      <Statement>{reason}</Statement>
      <p className={styles.line}>
        <span className={styles.quiet}>{editionText(`name.${edition}`)}</span>
        <Time at={openedAt} />
      </p>
    </li>
  );
}

export function DisputeList({ first, status }: { first: DisputePage; status: ListStatus }) {
  const t = useAuditText();
  const [later, setLater] = useState<DisputePage[]>([]);
  const { busy, error, run } = useAction();
  const disputes = [first, ...later].flatMap((page) => page.disputes);
  const cursor = (later.at(-1) ?? first).next;
  if (disputes.length === 0) return <EmptyState title={t(`empty.${status}`)} />;
  return (
    <>
      <ul className={queue.rows}>
        {disputes.map((dispute) => (
          <Row key={dispute.id} dispute={dispute} />
        ))}
      </ul>
      <Problem error={error} />
      {cursor !== null && (
        <Button
          disabled={busy}
          onClick={() => run(async () => setLater([...later, await client.disputes.list({ status, cursor })]))}
        >
          {t('more')}
        </Button>
      )}
    </>
  );
}
