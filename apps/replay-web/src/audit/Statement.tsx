import type { Dispute } from '@ninelives/events';
import { withoutDirectionControls } from '../i18n/isolate.ts';
import { Badge, type Fill } from '../ui/index.ts';
import styles from './audit.module.css';
import { useAuditText } from './messages/index.ts';

const FILLS: Record<Dispute['status'], Fill> = { open: 'sun', upheld: 'mint', dismissed: 'lilac', void: 'rose' };

export function StatusBadge({ status }: Pick<Dispute, 'status'>) {
  const t = useAuditText();
  return <Badge fill={FILLS[status]}>{t(`status.${status}`)}</Badge>;
}

/** A reason or a note, in whatever language its writer chose. */
export function Statement({ children }: { children: string }) {
  return (
    <blockquote className={styles.statement}>
      <p dir="auto">{withoutDirectionControls(children)}</p>
    </blockquote>
  );
}

export function Time({ at }: { at: number }) {
  const { language } = useAuditText();
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} className={styles.quiet}>
      {date.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}
    </time>
  );
}
