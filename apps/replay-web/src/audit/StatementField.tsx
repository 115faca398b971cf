import { MAX_STATEMENT_LENGTH } from '@ninelives/events';
import { TextArea } from '../ui/index.ts';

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
