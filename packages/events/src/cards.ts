import * as z from 'zod';

/** Cards are kinds: two Skips cannot be told apart, so none can be tracked through a shuffle. */
export const CARDS = [
  'exploding-kitten',
  'defuse',
  'zombie-kitten',
  'nope',
  'attack',
  'attack-of-the-dead',
  'skip',
  'super-skip',
  'see-the-future',
  'shuffle',
  'shuffle-now',
  'favor',
  'dig-deeper',
  'feed-the-dead',
  'grave-robber',
  'clone',
  'clairvoyance',
  'tacocat',
  'cattermelon',
  'hairy-potato-cat',
  'beard-cat',
  'rainbow-cat',
  'cat-o-lantern',
  'de-cat-ipated',
  'electrocat',
  'vampire-cat',
] as const;

export const cardSchema = z.enum(CARDS);
export type Card = z.infer<typeof cardSchema>;

export const KITTEN = 'exploding-kitten' satisfies Card;

/** A place in a hand or in the draw pile: null while the viewer does not know what lies there. */
export type Slot = Card | null;

/** The cards that do something when played alone on a turn, and so can be cloned. */
export const ACTION_CARDS = [
  'attack',
  'attack-of-the-dead',
  'skip',
  'super-skip',
  'see-the-future',
  'shuffle',
  'shuffle-now',
  'favor',
  'dig-deeper',
  'feed-the-dead',
  'grave-robber',
] as const satisfies readonly Card[];

/** What a play does: a card's own effect (for a Clone, the copied card's), or a combo. */
export const effectSchema = z.enum([...ACTION_CARDS, 'clairvoyance', 'pair', 'triple', 'five']);
export type Effect = z.infer<typeof effectSchema>;
