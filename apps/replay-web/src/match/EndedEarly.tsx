import type { ReactNode } from 'react';
import { EmptyState, useTitle } from '../ui/index.ts';
import styles from './LiveTable.module.css';
import { useMotionText } from './motions/messages.ts';

/** In place of the table. Bots complete the log of such a match, and their play is nobody's result. */
export function EndedEarly({ children }: { children?: ReactNode }) {
  const t = useMotionText();
  useTitle(t('ended'));
  return (
    <EmptyState page title={t('ended')} actions={children && <div className={styles.afterwards}>{children}</div>}>
      {t('ended.text')}
    </EmptyState>
  );
}
