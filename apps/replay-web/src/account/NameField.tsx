import { MAX_NAME_LENGTH, nameSchema } from '@ninelives/events';
import { useEffect, useRef } from 'react';
import { TextField } from '../ui/index.ts';
import { useAccountText } from './messages.ts';

interface NameFieldProps {
  value: string;
  onChange(name: string): void;
  hint?: string;
}

/** Keeps its form from being sent with a name that the server would refuse. */
export function NameField({ value, onChange, hint }: NameFieldProps) {
  const t = useAccountText();
  const field = useRef<HTMLInputElement>(null);
  const problem = nameSchema.safeParse(value).success ? '' : t('badName', { max: MAX_NAME_LENGTH });
  useEffect(() => field.current?.setCustomValidity(problem), [problem]);

  return (
    <TextField
      ref={field}
      label={t('yourName')}
      hint={hint}
      placeholder={t('namePlaceholder')}
      name="name"
      autoComplete="nickname"
      dir={value ? 'auto' : undefined}
      required
      maxLength={MAX_NAME_LENGTH}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
