import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './surfaces.module.css';

/** What went wrong, beside the control that it concerns. Draws nothing without children. */
export function Alert({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <p role="alert" className={styles.alert}>
      <TriangleAlert />
      <span>{children}</span>
    </p>
  );
}
