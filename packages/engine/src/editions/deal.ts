import { CARDS, type Card, type Edition, type Fact, KITTEN } from '@ninelives/events';
import { type Random, shuffled } from '../chance/random.ts';

const CARDS_DEALT = 7;

const copies = (card: Card, count: number): Card[] => Array.from({ length: count }, () => card);

function countInPlay({ deck, pawCards, saver, maxSpareSavers }: Edition, seats: number, card: Card): number {
  if (card === KITTEN) return seats - 1;
  const inBox = deck[card] ?? 0;
  const paws = pawCards?.[card] ?? 0;
  const count = !pawCards || seats > 3 ? inBox : seats === 2 ? paws : inBox - paws;
  return card === saver ? Math.min(count, seats + (maxSpareSavers[seats] ?? count)) : count;
}

/** Every card that a table of this size plays with, unshuffled. */
export const cardsInPlay = (edition: Edition, seats: number): Card[] =>
  CARDS.flatMap((card) => copies(card, countInPlay(edition, seats, card)));

export function deal(edition: Edition, seats: number, random: Random): Fact {
  const { saver, sparesBeforeDeal } = edition;
  const spares = copies(saver, countInPlay(edition, seats, saver) - seats);
  const plain = cardsInPlay(edition, seats).filter((card) => card !== KITTEN && card !== saver);

  const deck = shuffled(sparesBeforeDeal ? [...plain, ...spares] : plain, random);
  const hands = Array.from({ length: seats }, () => [saver, ...deck.splice(0, CARDS_DEALT)]);
  const drawPile = shuffled([...deck, ...(sparesBeforeDeal ? [] : spares), ...copies(KITTEN, seats - 1)], random);
  return { type: 'dealt', hands, drawPile, turn: random.below(seats) };
}
