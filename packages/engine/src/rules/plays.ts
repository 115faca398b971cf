import { ACTION_CARDS, type Card, type Effect, type MoveOf, type Refusal, refusal } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { countOf, editionOf, handOf, holdsAny, isAlive, mayAct } from '../state/seats.ts';
import { EFFECTS, type EffectRule } from './effects.ts';

const actionOf = (card: Card | undefined) => ACTION_CARDS.find((action) => action === card);

/** One Clone may stand in for one card; Clones by themselves are alike. */
function areAlike(cards: readonly Card[]): boolean {
  const others = cards.filter((card) => card !== 'clone');
  return others.length === 0 || (others.length >= cards.length - 1 && others.every((card) => card === others[0]));
}

/** What these cards would do if they were played now, or why they would do nothing. */
export function effectOf(game: Game, cards: readonly Card[]): Effect | Refusal {
  if (cards.length === 1) {
    if (cards[0] === 'clairvoyance' && game.prompt?.kind === 'clairvoyance') return 'clairvoyance';
    if (cards[0] === 'clone') return actionOf(game.discard.at(-1)) ?? refusal('nothing-to-clone');
    return actionOf(cards[0]) ?? refusal('not-playable');
  }
  if (cards.length === 2 && areAlike(cards)) return 'pair';
  if (cards.length === 3 && areAlike(cards)) return 'triple';
  if (cards.length === 5 && new Set(cards).size === 5 && editionOf(game).fiveDifferent) return 'five';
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
  const isOpponent =
    target !== undefined && target !== seat && target in game.seats && isAlive(game, target) && holdsAny(game, target);
  return isOpponent ? null : refusal('bad-target', 'Choose another living player who holds a card.');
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
  if (game.prompt?.kind === 'clairvoyance' && effect !== 'clairvoyance') {
    return refusal('wrong-move', 'Only Clairvoyance can be played now.');
  }
  if (typeof effect !== 'string') return effect;
  const rule = EFFECTS[effect];
  return rule.needs?.(game) ?? checkTarget(game, seat, rule, move.target) ?? checkName(game, rule, move);
}
