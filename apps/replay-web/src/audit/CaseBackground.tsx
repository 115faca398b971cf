import type { Background } from '@ninelives/events';
import { ArrowRight } from 'lucide-react';
import { Link } from 'wouter';
import { ProfileLink } from '../moderation/People.tsx';
import { Badge, buttonClass, Panel } from '../ui/index.ts';
import styles from './audit.module.css';
import { MatchWith, StatusBadge } from './Labels.tsx';
import { useAuditText } from './messages/index.ts';
import { Time } from './Time.tsx';

/** The match, its people, and whether it was rated. */
export function DisputedMatch({ background: { match, rated } }: { background: Background }) {
  const t = useAuditText();
  return (
    <p className={styles.line}>
      <span>
        <MatchWith match={match} />
      </span>
      {match.endedAt !== null && <Badge fill={rated ? 'sky' : undefined}>{t(rated ? 'rated' : 'unrated')}</Badge>}
    </p>
  );
}

export function NextCase({ background: { moderator, next } }: { background: Background }) {
  const t = useAuditText();
  if (!moderator) return null;
  return (
    <Link href={next ? `/disputes/${next}` : '/disputes'} className={buttonClass({ size: 'sm', variant: 'sun' })}>
      {t(next ? 'nextCase' : 'backToQueue')}
      <ArrowRight className="mirrored" />
    </Link>
  );
}

export function EarlierDisputes({ background: { earlier, match } }: { background: Background }) {
  const t = useAuditText();
  return (
    <Panel className={styles.stack}>
      <h2>{t('earlier')}</h2>
      {earlier.length === 0 && <p className={styles.quiet}>{t('earlier.none')}</p>}
      {earlier.map(({ id, claim, status, player, openedAt, match: of }) => (
        <div key={id}>
          <p className={styles.line}>
            <Link href={`/disputes/${id}`}>{t(`claim.${claim}`)}</Link>
            <StatusBadge status={status} />
            {of === match.id && <Badge>{t('earlier.same')}</Badge>}
          </p>
          <p className={styles.line}>
            <ProfileLink {...player} />
            <Time at={openedAt} />
          </p>
        </div>
      ))}
    </Panel>
  );
}
