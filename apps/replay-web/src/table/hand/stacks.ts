import { CARDS, type Slot } from '@ninelives/events';

export interface Stack<Held extends Slot = Slot> {
  card: Held;
  count: number;
}

const rank = (card: Slot) => (card === null ? CARDS.length : CARDS.indexOf(card));

/** Alike cards side by side, the unknown ones last. */
export const sorted = <Held extends Slot>(hand: readonly Held[]): Held[] =>
  hand.toSorted((one, other) => rank(one) - rank(other));

export const stacksOf = <Held extends Slot>(hand: readonly Held[]): Stack<Held>[] =>
  [...new Set(sorted(hand))].map((card) => ({ card, count: hand.filter((held) => held === card).length }));
