import type { ReactNode } from 'react';
import styles from './surfaces.module.css';
import { useTitle } from './title.ts';

interface PageProps {
  title: string;
  lead?: ReactNode;
  picture?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

/** A centred column under a heading, which also names the tab. */
export function Page({ title, lead, picture, actions, narrow, children }: PageProps) {
  useTitle(title);
  return (
    <div className={styles.page} data-narrow={narrow || undefined}>
      <div className={styles.heading}>
        {picture}
        <div className={styles.titles}>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}
