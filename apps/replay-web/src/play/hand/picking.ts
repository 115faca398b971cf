// What a tap on a card does to the pick. A tap must never leave more picked than the player can have meant.
import { countOf, effectOf, type Game, handOf, knownCards, seatAt } from '@ninelives/engine';
import { type Card, isCat } from '@ninelives/events';
import { isAsked } from '../../table/asked.ts';
import { goTogether, usableCards } from './plan.ts';

/** Whether a tap picks the card. If not, it only shows what the card does. */
export function mayPick(game: Game, seat: number, card: Card): boolean {
  if (seatAt(game, seat).away) return false;
  if (game.prompt?.kind === 'give') return isAsked(game, seat);
  return game.prompt?.kind === 'turn' && (isAsked(game, seat) || usableCards(game, seat).has(card));
}

const mayGather = (game: Game, seat: number) => game.prompt?.kind === 'turn' && isAsked(game, seat);

/** A cat is good for nothing else, so a card that makes a combo with one joins it unasked. */
const joinsUnasked = (game: Game, cards: readonly Card[]) =>
  cards.some(isCat) && cards.length < 5 && typeof effectOf(game, cards) === 'string';

/**
 * Tapping a stack again takes one more from it, and then puts them all back. Tapping another card is a change of
 * mind, unless the player has asked to combine.
 */
export function pickAfter(game: Game, seat: number, picked: readonly Card[], card: Card, isCombining: boolean): Card[] {
  const more = [...picked, card];
  const fits =
    mayGather(game, seat) && countOf(more, card) <= countOf(handOf(game, seat), card) && goTogether(game, seat, more);
  if (picked.includes(card)) return fits ? more : picked.filter((other) => other !== card);
  return fits && (isCombining || joinsUnasked(game, more)) ? more : [card];
}

/** Whether asking to combine would let some card join the pick that would otherwise replace it. */
export function mayCombine(game: Game, seat: number, picked: readonly Card[]): boolean {
  const joins = (card: Card, isCombining: boolean) => pickAfter(game, seat, picked, card, isCombining).length > 1;
  return knownCards(handOf(game, seat)).some(
    (card) => !picked.includes(card) && joins(card, true) && !joins(card, false),
  );
}
