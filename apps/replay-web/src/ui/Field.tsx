import { type ComponentProps, type ReactNode, useId } from 'react';
import { classes } from './classes.ts';
import styles from './fields.module.css';

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-describedby'?: string;
}

type FieldProps = Labelled & { className?: string; children(control: ControlProps): ReactNode };

function Field({ label, hideLabel, hint, className, children }: FieldProps) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({ id, className: styles.control, 'aria-describedby': hintId })}
      {hint && (
        <p id={hintId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hideLabel, hint, className, ...rest }: Labelled & ComponentProps<'input'>) {
  return <Field {...{ label, hideLabel, hint, className }}>{(control) => <input {...control} {...rest} />}</Field>;
}

export function TextArea({ label, hideLabel, hint, className, ...rest }: Labelled & ComponentProps<'textarea'>) {
  return <Field {...{ label, hideLabel, hint, className }}>{(control) => <textarea {...control} {...rest} />}</Field>;
}

export function Select({ label, hideLabel, hint, className, ...rest }: Labelled & ComponentProps<'select'>) {
  return <Field {...{ label, hideLabel, hint, className }}>{(control) => <select {...control} {...rest} />}</Field>;
}

interface ChoiceProps<Value> extends Labelled {
  value: Value;
  values: readonly Value[];
  nameOf(value: NoInfer<Value>): string;
  onChange(value: NoInfer<Value>): void;
}

/** A `Select` that gives back the value itself, not its text. */
export function Choice<Value extends string | number>({ values, nameOf, onChange, ...rest }: ChoiceProps<Value>) {
  return (
    <Select {...rest} onChange={({ target }) => onChange(values[target.selectedIndex] ?? rest.value)}>
      {values.map((value) => (
        <option key={value} value={value}>
          {nameOf(value)}
        </option>
      ))}
    </Select>
  );
}
