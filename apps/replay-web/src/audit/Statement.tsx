import { withoutDirectionControls } from '../i18n/isolate.ts';
import styles from './audit.module.css';

/** A reason or a note, in whatever language its writer chose. */
export function Statement({ children }: { children: string }) {
  return (
    <blockquote className={styles.statement}>
      <p dir="auto">{withoutDirectionControls(children)}</p>
    </blockquote>
  );
}
