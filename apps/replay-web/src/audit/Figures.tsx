import type { ReactNode } from 'react';
import { withoutDirectionControls } from '../i18n/names.ts';
import styles from './audit.module.css';

export function Figures({ children }: { children: ReactNode }) {
  return <dl className={styles.figures}>{children}</dl>;
}

/** A hash, a key or a piece of JSON, which reads left to right in every language. */
export function Figure({ label, children }: { label: ReactNode; children: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <code dir="ltr">{withoutDirectionControls(children)}</code>
      </dd>
    </div>
  );
}
