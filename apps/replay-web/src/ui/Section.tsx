import { type ReactNode, useId } from 'react';
import styles from './surfaces.module.css';

/** A titled part of a page, with room for a link to more. */
export function Section({ title, more, children }: { title: string; more?: ReactNode; children: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <div className={styles.sectionTop}>
        <h2 id={id}>{title}</h2>
        {more}
      </div>
      {children}
    </section>
  );
}
