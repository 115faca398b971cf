import styles from './EmptyState.module.css';
import { Mascot } from './Mascot.tsx';
import { useUiText } from './messages.ts';

export function Loading({ label }: { label?: string }) {
  const t = useUiText();
  return (
    <div role="status" className={styles.loading}>
      <Mascot mood="happy" className={styles.mascot} />
      <p className={styles.text}>{label ?? t('loading')}</p>
    </div>
  );
}
