import type { Card, Move, MoveOf, PromptKind } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { editionOf, handOf, knownCards } from '../state/seats.ts';
import { EFFECTS } from './effects.ts';
import { checkMove } from './moves.ts';
import { effectOf, mayInterrupt } from './plays.ts';

/** Sets of cards worth trying. A Clone is tried in each place, since the order decides the top discard. */
function cardSets(hand: readonly Card[]): Card[][] {
  const kinds = [...new Set(hand)];
  const sets = kinds.map((card) => [card]);
  for (const card of kinds) {
    const repeats = hand.indexOf(card) !== hand.lastIndexOf(card);
    if (repeats) sets.push([card, card], [card, card, card]);
    if (card === 'clone' || !kinds.includes('clone')) continue;
    sets.push([card, 'clone'], ['clone', card]);
    if (repeats) sets.push([card, card, 'clone'], [card, 'clone', card], ['clone', card, card]);
  }
  if (kinds.length >= 5) sets.push(kinds.slice(0, 5));
  return sets;
}

function playsOf(game: Game, cards: Card[]): MoveOf<'play'>[] {
  const effect = effectOf(game, cards);
  if (typeof effect !== 'string') return [];
  const rule = EFFECTS[effect];
  const play: MoveOf<'play'> = { type: 'play', cards };
  const names = rule.names?.(game, cards);
  if (names) play.name = names.find((name) => name === editionOf(game).saver) ?? names[0];
  return rule.target ? game.seats.map((_, target) => ({ ...play, target })) : [play];
}

function candidates(game: Game, kind: PromptKind, hand: readonly Card[]): Move[] {
  switch (kind) {
    case 'turn':
      return [{ type: 'draw' }, ...cardSets(hand).flatMap((cards) => playsOf(game, cards))];
    case 'nope':
      return [{ type: 'pass' }, { type: 'nope' }];
    case 'clairvoyance':
      return [{ type: 'pass' }, { type: 'play', cards: ['clairvoyance'] }];
    case 'kitten': {
      const saves: MoveOf<'defuse'>[] = [{ type: 'defuse' }, { type: 'defuse', card: 'clone' }];
      const dead = game.dead.toSorted();
      return [...saves.flatMap((save) => [save, ...dead.map((revive) => ({ ...save, revive }))]), { type: 'explode' }];
    }
    case 'hide':
      return [{ type: 'hide', positions: Array.from({ length: game.kittens }, () => 0) }];
    case 'give':
      return [...new Set(hand)].map((card) => ({ type: 'give', card }));
    case 'dig':
      return [true, false].map((keep) => ({ type: 'dig', keep }));
  }
}

/** Every move that would be accepted, with one sample each of `name`, `positions` and a set of five. */
export function legalMoves(game: Game, seat: number): Move[] {
  const { prompt } = game;
  if (!prompt) return [];
  const isAsked = prompt.seats.includes(seat);
  if (!isAsked && prompt.kind !== 'turn') return [];
  const hand = knownCards(handOf(game, seat));
  const usable = isAsked ? hand : hand.filter((card) => mayInterrupt(game, seat, [card]));
  return candidates(game, prompt.kind, usable).filter((move) => checkMove(game, seat, move) === null);
}
