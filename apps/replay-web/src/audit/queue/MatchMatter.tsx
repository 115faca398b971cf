import type { Dispute, Matter } from '@ninelives/events';
import { Link } from 'wouter';
import { usePlayedIn } from '../../moderation/MatchActs.tsx';
import { Badge } from '../../ui/index.ts';
import { VoidBadge } from '../../void/VoidMark.tsx';
import styles from '../audit.module.css';
import { DisputedAction, MatchWith, StatusBadge } from '../Labels.tsx';
import { useAuditText } from '../messages/index.ts';
import { Statement } from '../Statement.tsx';
import { Time } from '../Time.tsx';
import queue from './queue.module.css';

function Row({ dispute }: { dispute: Dispute }) {
  const t = useAuditText();
  const { id, claim, status, reason, openedAt, replies } = dispute;
  return (
    <article className={queue.row}>
      <div className={styles.line}>
        <h3>
          <Link href={`/disputes/${id}`}>{t(`claim.${claim}`)}</Link>
        </h3>
        <StatusBadge status={status} />
        {replies.length > 0 && <Badge>{t('replies', { count: replies.length })}</Badge>}
        <Time at={openedAt} />
      </div>
      <DisputedAction dispute={dispute} />
      <Statement>{reason}</Statement>
    </article>
  );
}

/** A match, and under it each of its disputes. */
export function MatchMatter({ matter, moderator }: { matter: Extract<Matter, { type: 'match' }>; moderator: boolean }) {
  const t = useAuditText();
  const { match, disputes } = matter;
  const isOwn = usePlayedIn(match);
  return (
    <>
      <div className={styles.line}>
        <h2>
          <MatchWith match={match} />
        </h2>
        <Time at={match.createdAt} />
        {match.void && <VoidBadge />}
        {match.endedAt === null && <Badge>{t('inPlay')}</Badge>}
        {moderator && isOwn && <Badge fill="sky">{t('yourMatch')}</Badge>}
      </div>
      {disputes.map((dispute) => (
        <Row key={dispute.id} dispute={dispute} />
      ))}
    </>
  );
}
