import { dateAndTime } from '../i18n/time.ts';
import styles from './audit.module.css';
import { useAuditText } from './messages/index.ts';

export function Time({ at }: { at: number }) {
  const { language } = useAuditText();
  return (
    <time dateTime={new Date(at).toISOString()} className={styles.quiet}>
      {dateAndTime(at, language)}
    </time>
  );
}
