import type { Heading } from '../../backups/format.ts';

export function contentsInWords(headings: readonly Heading[]): string {
  const count = (table: string) => headings.find((heading) => heading.table === table)?.rows ?? 0;
  return ['players', 'events', 'disputes'].map((table) => `${table}: ${count(table).toLocaleString('en')}`).join(', ');
}
