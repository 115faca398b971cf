import styles from './audit.module.css';
import { useAuditText } from './messages/index.ts';

export function Time({ at }: { at: number }) {
  const { language } = useAuditText();
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} className={styles.quiet}>
      {date.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}
    </time>
  );
}
