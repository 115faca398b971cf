import { Gavel } from 'lucide-react';
import { Link } from 'wouter';
import { useAttention } from './AttentionProvider.tsx';
import styles from './attention.module.css';
import { useAttentionText } from './messages.ts';

/** For the header: a moderator's queue with its count, or a player's disputes while there is news of one. */
export function CasesLink() {
  const t = useAttentionText();
  const { queue = null, disputes = [], rulings = [] } = useAttention() ?? {};
  if (queue === null && disputes.length + rulings.length === 0) return null;
  const label = queue === null ? t('cases') : t('queue', { count: queue });
  return (
    <Link
      href={queue === null ? '/disputes?show=all' : '/disputes'}
      className={styles.cases}
      aria-label={label}
      title={label}
    >
      <Gavel />
      {queue ? <b>{t.number(queue)}</b> : null}
    </Link>
  );
}
