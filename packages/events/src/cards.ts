import * as z from 'zod';

/**
 * Every card, and its kind. An action is played alone on a turn, and a reaction only in a window. Append to this list,
 * since its order is that of the unshuffled deck. Two Skips cannot be told apart, so none can be tracked through a shuffle.
 */
const KINDS = {
  'exploding-kitten': 'kitten',
  defuse: 'saver',
  'zombie-kitten': 'saver',
  nope: 'reaction',
  attack: 'action',
  'attack-of-the-dead': 'action',
  skip: 'action',
  'super-skip': 'action',
  'see-the-future': 'action',
  shuffle: 'action',
  'shuffle-now': 'action',
  favor: 'action',
  'dig-deeper': 'action',
  'feed-the-dead': 'action',
  'grave-robber': 'action',
  clone: 'clone',
  clairvoyance: 'reaction',
  tacocat: 'cat',
  cattermelon: 'cat',
  'hairy-potato-cat': 'cat',
  'beard-cat': 'cat',
  'rainbow-cat': 'cat',
  'cat-o-lantern': 'cat',
  'de-cat-ipated': 'cat',
  electrocat: 'cat',
  'vampire-cat': 'cat',
  'targeted-attack': 'action',
  'alter-the-future': 'action',
  'draw-from-the-bottom': 'action',
  'feral-cat': 'cat',
  reverse: 'action',
  'imploding-kitten': 'kitten',
  'imploding-kitten-up': 'kitten',
} as const;

export type Card = keyof typeof KINDS;
export type CardKind = (typeof KINDS)[Card];
export type CardOf<Kind extends CardKind> = { [Name in Card]: (typeof KINDS)[Name] extends Kind ? Name : never }[Card];

export const CARDS = Object.keys(KINDS) as unknown as readonly [Card, ...Card[]];
export const cardSchema = z.enum(CARDS);

/** A place in a hand or in the draw pile: null while the viewer does not know what lies there. */
export type Slot = Card | null;

export const KITTEN = 'exploding-kitten' satisfies Card;
export const IMPLODING = 'imploding-kitten' satisfies Card;
/** A card that lies face up has a name of its own, so that it keeps its face through every shuffle and reordering. */
export const IMPLODING_UP = 'imploding-kitten-up' satisfies Card;

export const kindOf = (card: Card): CardKind => KINDS[card];

const isOfKind =
  <Kind extends CardKind>(kind: Kind) =>
  (slot: Slot | undefined): slot is CardOf<Kind> =>
    typeof slot === 'string' && KINDS[slot] === kind;

export const isKitten = isOfKind('kitten');
export const isSaver = isOfKind('saver');
export const isCat = isOfKind('cat');
export const isAction = isOfKind('action');
export const isFaceUp = (slot: Slot | undefined): slot is typeof IMPLODING_UP => slot === IMPLODING_UP;

/** How a kitten lies once it is back in the draw pile. */
export const asHidden = (kitten: Card): Card => (kitten === IMPLODING ? IMPLODING_UP : kitten);

/** The cards that do something when played alone on a turn, and so can be cloned. */
export const ACTION_CARDS = CARDS.filter(isAction);

/** The cards that a deck of one's own may count. The kittens and savers follow from the size of the table. */
export const DECK_CARDS: readonly Card[] = CARDS.filter((card) => !isKitten(card) && !isSaver(card));

/** What a play does: a card's own effect (for a Clone, the copied card's), or a combo. */
export const effectSchema = z.enum([...ACTION_CARDS, 'clairvoyance', 'pair', 'triple', 'five']);
export type Effect = z.infer<typeof effectSchema>;
