import { MAX_STATEMENT_LENGTH } from '@ninelives/events';
import { withoutDirectionControls } from '../i18n/names.ts';
import { TextArea } from '../ui/index.ts';
import styles from './audit.module.css';

/** A reason or a note, in whatever language its writer chose. */
export function Statement({ children }: { children: string }) {
  return (
    <blockquote className={styles.statement}>
      <p dir="auto">{withoutDirectionControls(children)}</p>
    </blockquote>
  );
}

interface StatementFieldProps {
  label: string;
  hint: string;
  value: string;
  onChange(value: string): void;
}

/** Where a player or a moderator writes, in any language, as much as the server takes. */
export function StatementField({ onChange, ...field }: StatementFieldProps) {
  return (
    <TextArea
      {...field}
      dir="auto"
      rows={4}
      maxLength={MAX_STATEMENT_LENGTH}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
