import { type ReactNode, useId } from 'react';
import styles from './fields.module.css';

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  value: Value;
  options: readonly { value: Value; label: ReactNode }[];
  onChange(value: NoInfer<Value>): void;
}

/** One choice among a few, as radio buttons drawn side by side. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>) {
  const { label, hideLabel, hint, value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={styles.segment}>
            <input
              type="radio"
              className="covering"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className={styles.hint}>{hint}</p>}
    </fieldset>
  );
}
