import { type Card, type Refusal, refusal } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { type Step, type Tag, tagsOf } from './steps.ts';

export interface CardRule {
  /** What a bot takes the card to be worth in a hand. A saver is 8. */
  worth: number;
}

export interface KittenRule extends CardRule {
  /** Its drawer must save itself or explode; or only hides it again; or dies at once. */
  whenDrawn: 'threatens' | 'goes-back' | 'kills';
}

/** How a card or a combo is played, and what it does once its Nope window has closed. */
export interface EffectRule {
  steps: readonly Step[];
  /** These follow from the steps. */
  tags: readonly Tag[];
  /** A Now card may also be played out of turn. */
  now?: true;
  /** `living` is any other living seat, and an `opponent` is one that holds a card. */
  target?: 'opponent' | 'living' | 'dead';
  /** For an effect that names a card: the cards that it may name. */
  names?: (game: Game, cards: readonly Card[]) => readonly Card[];
  needs?: (game: Game) => Refusal | null;
}

export const effect = (rule: Omit<EffectRule, 'tags'>): EffectRule => ({
  ...rule,
  tags: [...new Set(rule.steps.flatMap(tagsOf))],
});

/** A card that does something when it is played alone. */
export const card = (rule: CardRule & Omit<EffectRule, 'tags'>): CardRule & EffectRule => ({
  ...rule,
  ...effect(rule),
});

export const needsDeadSeat = (game: Game): Refusal | null => (game.dead.length > 0 ? null : refusal('needs-dead-seat'));
