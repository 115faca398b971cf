import type { Language } from './languages.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

const WEEK_MS = 7 * 86_400_000;

/** In the largest unit that says it exactly: "2 minutes", but "90 seconds". */
export function duration(ms: number, language: Language): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size && ms % size === 0) ?? ['second', 1000];
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(ms / size);
}

/** "5 minutes ago" for up to a week, and then the date. */
export function ago(time: number, now: number, language: Language): string {
  const elapsed = now - time;
  if (elapsed >= WEEK_MS) return new Intl.DateTimeFormat(language, { dateStyle: 'medium' }).format(time);
  const words = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  const largest = UNITS.find(([, size]) => elapsed >= size);
  return largest ? words.format(-Math.floor(elapsed / largest[1]), largest[0]) : words.format(0, 'second');
}
