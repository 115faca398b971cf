import { type Card, type Effect, type Fact, isAction, type MoveOf, type Refusal, refusal } from '@ninelives/events';
import { areAlike } from '../cards/combos.ts';
import { EFFECTS, type EffectRule } from '../cards/index.ts';
import type { Game } from '../state/game.ts';
import { countOf, handOf, holdsAny, isAlive, mayAct } from '../state/seats.ts';

const actionOf = (card: Card | undefined) => (isAction(card) ? card : undefined);

/** What these cards would do if they were played now, or why they would do nothing. */
export function effectOf(game: Game, cards: readonly Card[]): Effect | Refusal {
  if (cards.length === 1) {
    if (cards[0] === 'clairvoyance' && game.prompt?.kind === 'clairvoyance') return 'clairvoyance';
    if (cards[0] === 'clone') return actionOf(game.discard.at(-1)) ?? refusal('nothing-to-clone');
    return actionOf(cards[0]) ?? refusal('not-playable');
  }
  if (cards.length === 2 && areAlike(cards, game.ruleset)) return 'pair';
  if (cards.length === 3 && areAlike(cards, game.ruleset)) return 'triple';
  if (cards.length === 5 && new Set(cards).size === 5 && game.ruleset.fiveDifferent) return 'five';
  return refusal('not-a-combo');
}

/** Whether a seat whose turn it is not may play these cards all the same. */
export function mayInterrupt(game: Game, seat: number, cards: readonly Card[]): boolean {
  const action = cards.length === 1 ? actionOf(cards[0]) : undefined;
  return game.prompt?.kind === 'turn' && action !== undefined && EFFECTS[action].now === true && mayAct(game, seat);
}

export function checkHeld(game: Game, seat: number, cards: readonly Card[]): Refusal | null {
  const hand = handOf(game, seat);
  return cards.every((card) => countOf(hand, card) >= countOf(cards, card)) ? null : refusal('card-not-held');
}

function checkTarget(game: Game, seat: number, rule: EffectRule, target: number | undefined): Refusal | null {
  if (!rule.target) return target === undefined ? null : refusal('unused-field', 'That play takes no target.');
  if (rule.target === 'dead') {
    return target !== undefined && !isAlive(game, target) ? null : refusal('bad-target', 'Choose a dead player.');
  }
  const isRival = target !== undefined && target !== seat && target in game.seats && isAlive(game, target);
  if (rule.target === 'living') return isRival ? null : refusal('bad-target', 'Choose another living player.');
  return isRival && holdsAny(game, target)
    ? null
    : refusal('bad-target', 'Choose another living player who holds a card.');
}

function checkName(game: Game, rule: EffectRule, { cards, name }: MoveOf<'play'>): Refusal | null {
  if (!rule.names) return name === undefined ? null : refusal('unused-field', 'That play names no card.');
  if (name === undefined) return refusal('bad-name', 'Name the card that you want.');
  return rule.names(game, cards).includes(name) ? null : refusal('bad-name');
}

export function checkPlay(game: Game, seat: number, move: MoveOf<'play'>): Refusal | null {
  const unheld = checkHeld(game, seat, move.cards);
  if (unheld) return unheld;
  const effect = effectOf(game, move.cards);
  if (typeof effect !== 'string') return effect;
  const rule = EFFECTS[effect];
  return rule.needs?.(game) ?? checkTarget(game, seat, rule, move.target) ?? checkName(game, rule, move);
}

export function playFacts(game: Game, seat: number, { cards, target, name }: MoveOf<'play'>): Fact[] {
  const effect = effectOf(game, cards);
  if (typeof effect !== 'string') throw new Error(`An unchecked play was recorded: ${effect.code}`);
  return [{ type: 'played', seat, cards, effect, ...(target !== undefined && { target }), ...(name && { name }) }];
}
