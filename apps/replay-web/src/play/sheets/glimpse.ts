import { hasTag, type Scene } from '@ninelives/engine';
import { asHidden, type Card, KITTEN } from '@ninelives/events';

/** Cards that a seat has just been shown, or has gained or lost with no say in it. */
export interface Glimpse {
  kind: 'saw' | 'got' | 'lost' | 'watched';
  /** The other seat in it. */
  other: number;
  /** `depth` is how many cards of the draw pile lie above it. */
  cards: { card: Card; depth?: number }[];
}

/** Kittens go in one after the other, so a later one pushes an earlier one down. */
const finalDepths = (positions: readonly number[]) =>
  positions.reduce<number[]>((depths, at) => [...depths.map((depth) => (depth >= at ? depth + 1 : depth)), at], []);

export function glimpseOf({ event, before }: Scene, seat: number): Glimpse | null {
  switch (event.type) {
    case 'foresaw':
      // Cards that are about to be reordered are shown by that prompt's own sheet.
      if (event.seat !== seat || !event.cards || (before.pending && hasTag(before.pending.effect, 'reorder')))
        return null;
      return { kind: 'saw', other: seat, cards: event.cards.map((card, depth) => ({ card, depth })) };
    case 'gave':
      if (event.target !== seat || !event.card) return null;
      return { kind: 'got', other: event.seat, cards: [{ card: event.card }] };
    case 'stole':
    case 'took': {
      if (!event.card) return null;
      const cards = [{ card: event.card }];
      if (event.seat === seat) return { kind: 'got', other: event.target, cards };
      return event.target === seat ? { kind: 'lost', other: event.seat, cards } : null;
    }
    case 'hid': {
      if (!event.watchers.includes(seat) || !event.positions) return null;
      const cards = finalDepths(event.positions)
        .map((depth, index) => ({ card: asHidden(before.toHide[index] ?? KITTEN), depth }))
        .sort((one, other) => one.depth - other.depth);
      return { kind: 'watched', other: event.seat, cards };
    }
    default:
      return null;
  }
}
