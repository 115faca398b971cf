import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';
import { Mascot, type Mood } from './Mascot.tsx';

interface EmptyStateProps {
  /** `asleep` for nothing yet, `puzzled` for not found, `singed` for a failure. */
  mood?: Mood;
  title: string;
  /** Set when this is all that the page shows: the title becomes its heading. */
  page?: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ mood = 'asleep', title, page, actions, children }: EmptyStateProps) {
  const Title = page ? 'h1' : 'p';
  return (
    <div className={styles.state} data-page={page || undefined}>
      <Mascot mood={mood} className={styles.mascot} />
      <Title className={styles.title}>{title}</Title>
      {children && <div className={styles.text}>{children}</div>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
