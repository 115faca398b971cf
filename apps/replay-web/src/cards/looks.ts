import type { Card, Slot } from '@ninelives/events';

const INK = '#2b1836';
const CREAM = '#fffaf0';

/** Each card's own colour, and the colour that is readable on it. */
export const CARD_COLOURS: Readonly<Record<Card, readonly [fill: string, text: string]>> = {
  'exploding-kitten': ['#33203f', CREAM],
  defuse: ['#4fd68f', INK],
  'zombie-kitten': ['#27793f', CREAM],
  nope: ['#cf2540', CREAM],
  attack: ['#ff7847', INK],
  'attack-of-the-dead': ['#7a2f86', CREAM],
  skip: ['#5cbcf7', INK],
  'super-skip': ['#2b62d9', CREAM],
  'see-the-future': ['#f77fc8', INK],
  shuffle: ['#c9a173', INK],
  'shuffle-now': ['#0f7488', CREAM],
  favor: ['#ffd04d', INK],
  'dig-deeper': ['#8f5730', CREAM],
  'feed-the-dead': ['#a79bf2', INK],
  'grave-robber': ['#46557d', CREAM],
  clone: ['#4fe0d8', INK],
  clairvoyance: ['#5b3fd1', CREAM],
  tacocat: ['#fbe9b0', INK],
  cattermelon: ['#c4ee9b', INK],
  'hairy-potato-cat': ['#ffc9a8', INK],
  'beard-cat': ['#b4d3dc', INK],
  'rainbow-cat': ['#e3cdff', INK],
  'cat-o-lantern': ['#ffbb6b', INK],
  'de-cat-ipated': ['#ffc4d3', INK],
  electrocat: ['#e6f25c', INK],
  'vampire-cat': ['#821d45', CREAM],
};

export const coloursOf = (card: Slot) => (card ? CARD_COLOURS[card] : (['#6b2a5e', CREAM] as const));

const PICTURES = import.meta.glob<string>('./art/*.svg', { eager: true, query: '?url', import: 'default' });

export const pictureOf = (card: Slot): string | undefined => PICTURES[`./art/${card ?? 'back'}.svg`];
