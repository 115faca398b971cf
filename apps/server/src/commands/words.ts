import { type Game, seatAt } from '@ninelives/engine';
import type { Card, Slot } from '@ninelives/events';

const SMALL_WORDS = ['of', 'the'];
const IRREGULAR_TITLES: Partial<Record<Card, string>> = {
  'cat-o-lantern': "Cat-o'-Lantern",
  'de-cat-ipated': 'De-cat-ipated',
};

export const titleOf = (card: string): string =>
  IRREGULAR_TITLES[card as Card] ??
  card
    .split('-')
    .map((word) => (SMALL_WORDS.includes(word) ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(' ');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const cardOrUnknown = (card: Slot | undefined): string => (card ? titleOf(card) : 'a card');

/** Cards in order, or how many there are if the viewer knows none of them. */
export const cardsInWords = (slots: readonly Slot[]): string =>
  slots.some(Boolean) ? slots.map((card) => (card ? titleOf(card) : '?')).join(', ') : counted(slots.length, 'card');

/** With the seat, where two players share a name. */
export function nameOf(game: Game, seat: number): string {
  const { name } = seatAt(game, seat);
  return game.seats.filter((other) => other.name === name).length > 1 ? `${name} (seat ${seat})` : name;
}
