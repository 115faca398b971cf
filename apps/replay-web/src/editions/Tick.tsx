import { useId } from 'react';
import styles from './Tick.module.css';

interface TickProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

/** A checkbox for a rule or a pack. */
export function Tick({ label, hint, onChange, ...state }: TickProps) {
  const id = useId();
  return (
    <div className={styles.tick}>
      <input
        type="checkbox"
        id={id}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange(target.checked)}
        {...state}
      />
      <label htmlFor={id}>{label}</label>
      {hint && <p id={`${id}-hint`}>{hint}</p>}
    </div>
  );
}
