import { CARDS, type Card, type Fact, IMPLODING, KITTEN, MIN_SEATS, type Ruleset } from '@ninelives/events';
import { type Random, shuffled } from '../chance/random.ts';

const PLACES = Object.fromEntries(CARDS.map((card, place) => [card, place])) as Record<Card, number>;

const copies = (card: Card, count: number): Card[] => Array<Card>(count).fill(card);

const sparesFor = ({ saver, spareSavers }: Ruleset, seats: number) =>
  copies(saver, spareSavers[seats - MIN_SEATS] ?? 0);

function plainCardsFor({ sets }: Ruleset, seats: number): Card[] {
  const deck = sets.find(({ upTo }) => seats <= upTo)?.cards ?? {};
  const cards: Card[] = [];
  for (const card of CARDS) for (let left = deck[card] ?? 0; left > 0; left--) cards.push(card);
  return cards;
}

/** The Imploding Kitten takes the place of an Exploding Kitten, but never of the last. */
export const kittensFor = ({ imploding }: Ruleset, seats: number): Card[] =>
  imploding ? [...copies(KITTEN, Math.max(1, seats - 2)), IMPLODING] : copies(KITTEN, Math.max(0, seats - 1));

/** The cards that the hands are dealt from, unshuffled. */
export const cardsToDealFrom = (ruleset: Ruleset, seats: number): Card[] => [
  ...plainCardsFor(ruleset, seats),
  ...(ruleset.sparesBeforeDeal ? sparesFor(ruleset, seats) : []),
];

/** Every card that a table of this size plays with, unshuffled, those that a short deck puts away among them. */
export const cardsInPlay = (ruleset: Ruleset, seats: number): Card[] =>
  [
    ...kittensFor(ruleset, seats),
    ...copies(ruleset.saver, seats),
    ...sparesFor(ruleset, seats),
    ...plainCardsFor(ruleset, seats),
  ].sort((one, other) => PLACES[one] - PLACES[other]);

export function deal(ruleset: Ruleset, seats: number, random: Random): Extract<Fact, { type: 'dealt' }> {
  const { saver, handSize, sparesBeforeDeal, shortDeck } = ruleset;
  const deck = shuffled(cardsToDealFrom(ruleset, seats), random);
  if (deck.length < seats * handSize) throw new RangeError(`There are too few cards for ${seats} hands.`);
  const hands = Array.from({ length: seats }, () => [saver, ...deck.splice(0, handSize)]);

  const undealt = sparesBeforeDeal ? deck : [...deck, ...sparesFor(ruleset, seats)];
  // Shuffled again, so that a saver which has only just joined is as likely to be put away as any other card.
  const pile = shortDeck ? shuffled(undealt, random) : undealt;
  const putAway = shortDeck && pile.splice(0, Math.floor(pile.length / 3));
  const drawPile = shuffled([...pile, ...kittensFor(ruleset, seats)], random);
  return { type: 'dealt', hands, drawPile, ...(putAway && { putAway }), turn: random.below(seats) };
}
