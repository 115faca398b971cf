import type { Language } from './language.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** In the largest unit that says it exactly: "2 minutes", but "90 seconds". */
export function duration(ms: number, language: Language): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size && ms % size === 0) ?? ['second', 1000];
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(ms / size);
}

/** "Mar 4, 2040, 9:30 PM". */
export const dateAndTime = (time: number, language: Language): string =>
  new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

const midnightOf = (time: number) => new Date(time).setHours(0, 0, 0, 0);

/** "today 9:05 PM" or "yesterday 9:05 PM", and before that the date with the time. */
export function dayAndTime(time: number, now: number, language: Language): string {
  // Rounded, since the day on which the clocks change is not 24 hours long.
  const days = Math.round((midnightOf(time) - midnightOf(now)) / 86_400_000);
  if (days < -1 || days > 0) return dateAndTime(time, language);
  const day = new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(days, 'day');
  return `${day} ${new Date(time).toLocaleTimeString(language, { timeStyle: 'short' })}`;
}
