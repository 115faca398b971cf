import { type Game, seatAt } from '@ninelives/engine';
import { type Slot, titleOf } from '@ninelives/events';
import type { Heading } from '../backups/format.ts';

export { titleOf };

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Cards in order, or how many there are if the viewer knows none of them. */
export const cardsInWords = (slots: readonly Slot[]): string =>
  slots.some(Boolean) ? slots.map((card) => (card ? titleOf(card) : '?')).join(', ') : counted(slots.length, 'card');

/** With the seat, where two players share a name. */
export function nameOf(game: Game, seat: number): string {
  const { name } = seatAt(game, seat);
  return game.seats.filter((other) => other.name === name).length > 1 ? `${name} (seat ${seat})` : name;
}

/** What a backup holds. */
export function contentsInWords(headings: readonly Heading[]): string {
  const count = (table: string) => headings.find((heading) => heading.table === table)?.rows ?? 0;
  return ['players', 'events', 'disputes'].map((table) => `${table}: ${count(table).toLocaleString('en')}`).join(', ');
}
