// How hands and the pile change for a viewer who may not see all of them. Each result claims only what is certain.
import { type Card, isKitten, type Slot } from '@ninelives/events';
import { ImpossibleEvent } from '../state/game.ts';
import type { Clue, ClueOf } from './clues.ts';

type Slots = readonly Slot[];

/** After a secret reordering, a viewer is still sure only of cards that were all alike. */
const scrambled = (slots: Slots): Slots => (slots.every((slot) => slot === slots[0]) ? slots : slots.map(() => null));

/** Any one card may have gone, so a viewer is sure of one fewer of each kind. */
function lessUnseenCard(hand: Slots): Slots {
  const sure = hand.filter((slot, index) => slot !== null && hand.indexOf(slot) < index);
  return hand.slice(1).map((_, index) => sure[index] ?? null);
}

/** A hand less one card, which is undefined if the viewer did not see which. */
export function without(hand: Slots, card: Card | undefined): Slots {
  if (hand.length === 0) throw new ImpossibleEvent('a card leaves an empty hand');
  if (card === undefined) return lessUnseenCard(hand);
  const index = hand.includes(card) ? hand.indexOf(card) : hand.indexOf(null);
  if (index === -1) throw new ImpossibleEvent(`the hand holds no ${card}`);
  return hand.toSpliced(index, 1);
}

function afterHiding(pile: Slots, { card, depth }: ClueOf<'hide'>): Slots {
  if (depth !== undefined) return pile.toSpliced(depth, 0, card);
  // Each place now holds the new kitten, its old card or the card from above it.
  const alikeOrEdge = (slot: Slot | undefined) => slot === card || slot === undefined;
  return [...pile, undefined].map((slot, index) => (alikeOrEdge(slot) && alikeOrEdge(pile[index - 1]) ? card : null));
}

function afterReordering(pile: Slots, { count, order }: ClueOf<'reorder'>): Slots {
  const top = pile.slice(0, count);
  if (top.length < count) throw new ImpossibleEvent('more cards are reordered than the pile holds');
  const reordered = order ? top.map((_, place) => top[order[place] ?? place] ?? null) : scrambled(top);
  return [...reordered, ...pile.slice(count)];
}

/** Where the drawn card lay, or undefined if it may have been either of the top two. */
function depthOf(pile: Slots, { depth, card }: ClueOf<'draw'>): number | undefined {
  if (depth !== undefined) return depth;
  const couldBeDrawn = (slot: Slot | undefined) => slot === null || (isKitten(card) ? slot === card : !isKitten(slot));
  if (!couldBeDrawn(pile[0])) return 1;
  return !couldBeDrawn(pile[1]) || pile[0] === pile[1] ? 0 : undefined;
}

/** What the viewer knows a drawn card to be. */
export function drawnCard(pile: Slots, draw: ClueOf<'draw'>): Slot {
  const depth = depthOf(pile, draw);
  return draw.card ?? (depth === undefined ? null : (pile[depth] ?? null));
}

function afterDrawing(pile: Slots, draw: ClueOf<'draw'>): Slots {
  const depth = depthOf(pile, draw);
  if (pile[depth ?? 1] === undefined) throw new ImpossibleEvent('a card is drawn from an empty pile');
  return depth === undefined ? [null, ...pile.slice(2)] : pile.toSpliced(depth, 1);
}

const CERTAIN: { [Type in Clue['type']]: (pile: Slots, clue: ClueOf<Type>) => Slots } = {
  shuffle: (pile, { cards }) => cards ?? scrambled(pile),
  look: (pile, { cards }) => (cards ? [...cards, ...pile.slice(cards.length)] : pile),
  reorder: afterReordering,
  draw: afterDrawing,
  hide: afterHiding,
  bury: (pile, { card }) => [...pile, card],
  'show-top': (pile, { card }) => (card ? [card, ...pile.slice(1)] : pile),
};

/** The cards of the pile that the viewer is sure of after a clue. */
export const certainAfter = (pile: Slots, clue: Clue): Slots =>
  (CERTAIN[clue.type] as (pile: Slots, clue: Clue) => Slots)(pile, clue);
