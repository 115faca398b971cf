import { TextField } from '../../ui/index.ts';

/** A time as a `datetime-local` field holds it: to the minute, in the browser's own zone. */
export const asFieldValue = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export const timeInField = (value: string): number | null => (value === '' ? null : new Date(value).getTime());

const YEAR_MS = 365 * 86_400_000;

export function StartField(props: { label: string; hint: string; value: string; onChange(value: string): void }) {
  const [min, max] = [60_000, YEAR_MS].map((ahead) => asFieldValue(Date.now() + ahead));
  return (
    <TextField
      {...props}
      {...{ min, max }}
      type="datetime-local"
      onChange={({ target }) => props.onChange(target.value)}
    />
  );
}
