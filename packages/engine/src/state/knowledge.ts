// How hands and the pile change for a viewer who may not see all of them. Each result claims only what is certain.
import { type Card, isKitten, type Slot } from '@ninelives/events';
import { ImpossibleEvent } from './game.ts';

/** After a secret reordering, a viewer is still sure only of cards that were all alike. */
export const scrambled = (slots: readonly Slot[]): readonly Slot[] =>
  slots.every((slot) => slot === slots[0]) ? slots : slots.map(() => null);

/** Any one card may have gone, so a viewer is sure of one fewer of each kind. */
function lessUnseenCard(hand: readonly Slot[]): readonly Slot[] {
  const sure = hand.filter((slot, index) => slot !== null && hand.indexOf(slot) < index);
  return hand.slice(1).map((_, index) => sure[index] ?? null);
}

/** A hand less one card, which is undefined if the viewer did not see which. */
export function without(hand: readonly Slot[], card: Card | undefined): readonly Slot[] {
  if (hand.length === 0) throw new ImpossibleEvent('a card leaves an empty hand');
  if (card === undefined) return lessUnseenCard(hand);
  const index = hand.includes(card) ? hand.indexOf(card) : hand.indexOf(null);
  if (index === -1) throw new ImpossibleEvent(`the hand holds no ${card}`);
  return hand.toSpliced(index, 1);
}

/** The pile with one more kitten, at a position that is undefined if the viewer did not see it. */
export function withKitten(pile: readonly Slot[], kitten: Card, position: number | undefined): readonly Slot[] {
  if (position !== undefined) return pile.toSpliced(position, 0, kitten);
  // Each place now holds the new kitten, its old card or the card from above it.
  const kittenOrEdge = (slot: Slot | undefined) => slot === kitten || slot === undefined;
  return [...pile, undefined].map((slot, index) =>
    kittenOrEdge(slot) && kittenOrEdge(pile[index - 1]) ? kitten : null,
  );
}

/** The pile with its top `count` cards in another order, which is undefined if the viewer did not see it. */
export function reordered(pile: readonly Slot[], count: number, order: readonly number[] | undefined): readonly Slot[] {
  const top = pile.slice(0, count);
  if (top.length < count) throw new ImpossibleEvent('more cards are reordered than the pile holds');
  return [
    ...(order ? top.map((_, place) => top[order[place] ?? place] ?? null) : scrambled(top)),
    ...pile.slice(count),
  ];
}

export interface Draw {
  drawn: Slot;
  pile: readonly Slot[];
}

export function drawAt(pile: readonly Slot[], depth: number, shown: Card | undefined): Draw {
  const slot = pile[depth];
  if (slot === undefined) throw new ImpossibleEvent('a card is drawn from an empty pile');
  return { drawn: shown ?? slot, pile: pile.toSpliced(depth, 1) };
}

/** Someone else drew the first or the second card. All that the viewer learns is whether it was a kitten. */
export function drawEither(pile: readonly Slot[], shown: Card | undefined): Draw {
  const couldBeDrawn = (slot: Slot | undefined) =>
    slot === null || (isKitten(shown) ? slot === shown : !isKitten(slot));
  if (!couldBeDrawn(pile[0])) return drawAt(pile, 1, shown);
  if (!couldBeDrawn(pile[1])) return drawAt(pile, 0, shown);
  return drawAt([...scrambled(pile.slice(0, 2)), ...pile.slice(2)], 0, shown);
}
