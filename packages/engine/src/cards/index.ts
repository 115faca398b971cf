import type { Card, CardOf, Effect } from '@ninelives/events';
import { alterTheFuture } from './actions/alter-the-future.ts';
import { attack } from './actions/attack.ts';
import { attackOfTheDead } from './actions/attack-of-the-dead.ts';
import { clairvoyance } from './actions/clairvoyance.ts';
import { digDeeper } from './actions/dig-deeper.ts';
import { drawFromTheBottom } from './actions/draw-from-the-bottom.ts';
import { favor } from './actions/favor.ts';
import { feedTheDead } from './actions/feed-the-dead.ts';
import { graveRobber } from './actions/grave-robber.ts';
import { reverse } from './actions/reverse.ts';
import { seeTheFuture } from './actions/see-the-future.ts';
import { shuffle } from './actions/shuffle.ts';
import { shuffleNow } from './actions/shuffle-now.ts';
import { skip } from './actions/skip.ts';
import { superSkip } from './actions/super-skip.ts';
import { targetedAttack } from './actions/targeted-attack.ts';
import type { CardRule, EffectRule, KittenRule } from './card.ts';
import { COMBOS } from './combos.ts';
import type { Tag } from './steps.ts';

export type { CardRule, EffectRule } from './card.ts';
export type { Step, Tag } from './steps.ts';

const PLAYED_ALONE = {
  attack,
  'attack-of-the-dead': attackOfTheDead,
  skip,
  'super-skip': superSkip,
  'see-the-future': seeTheFuture,
  shuffle,
  'shuffle-now': shuffleNow,
  favor,
  'dig-deeper': digDeeper,
  'feed-the-dead': feedTheDead,
  'grave-robber': graveRobber,
  clairvoyance,
  'targeted-attack': targetedAttack,
  'alter-the-future': alterTheFuture,
  'draw-from-the-bottom': drawFromTheBottom,
  reverse,
};

export const EFFECTS: Readonly<Record<Effect, EffectRule>> = { ...PLAYED_ALONE, ...COMBOS };

/** Good for combos alone, as is a kitten that five different cards have taken into a hand. */
const cat: CardRule = { worth: 1.5 };
const saver: CardRule = { worth: 8 };

export const KITTEN_RULES: Readonly<Record<CardOf<'kitten'>, KittenRule>> = {
  'exploding-kitten': { ...cat, whenDrawn: 'threatens' },
  'imploding-kitten': { ...cat, whenDrawn: 'goes-back' },
  'imploding-kitten-up': { ...cat, whenDrawn: 'kills' },
};

export const CARD_RULES: Readonly<Record<Card, CardRule>> = {
  ...PLAYED_ALONE,
  ...KITTEN_RULES,
  defuse: saver,
  'zombie-kitten': saver,
  nope: { worth: 4.3 },
  clone: { worth: 5 },
  'feral-cat': { worth: 2.2 },
  tacocat: cat,
  cattermelon: cat,
  'hairy-potato-cat': cat,
  'beard-cat': cat,
  'rainbow-cat': cat,
  'cat-o-lantern': cat,
  'de-cat-ipated': cat,
  electrocat: cat,
  'vampire-cat': cat,
};

const ANY_EFFECT: Readonly<Partial<Record<Card | Effect, EffectRule>>> = EFFECTS;

/** Whether a card, played alone, or a combo is good for this. */
export const hasTag = (played: Card | Effect | undefined, tag: Tag): boolean =>
  played !== undefined && ANY_EFFECT[played]?.tags.includes(tag) === true;
