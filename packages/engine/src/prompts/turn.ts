import type { Card, MoveOf } from '@ninelives/events';
import { isWild } from '../cards/combos.ts';
import { EFFECTS } from '../cards/index.ts';
import { checkPlay, effectOf, playFacts } from '../rules/plays.ts';
import type { Game } from '../state/game.ts';
import { type PromptRule, theActor } from './prompt.ts';

/** Every pair and triple that holds `card` and otherwise only `wilds`. Order counts, as it decides the top discard. */
function withStandIns(card: Card, wilds: readonly Card[]): Card[][] {
  const choices = [card, ...wilds];
  const pairs = choices.flatMap((first) => choices.map((second) => [first, second]));
  const triples = pairs.flatMap((pair) => choices.map((third) => [...pair, third]));
  return [...pairs, ...triples].filter((cards) => cards.includes(card) && cards.some((other) => other !== card));
}

/** Sets of cards worth trying, each once. */
function cardSets(hand: readonly Card[]): Card[][] {
  const kinds = [...new Set(hand)];
  const wilds = kinds.filter(isWild);
  const sets = kinds.map((card) => [card]);
  for (const card of kinds) {
    if (hand.indexOf(card) !== hand.lastIndexOf(card)) sets.push([card, card], [card, card, card]);
    // A set of wild cards alone is listed under the first of them.
    const standIns = wilds.slice(wilds.indexOf(card) + 1);
    if (standIns.length > 0) sets.push(...withStandIns(card, standIns));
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
  if (names) play.name = names.find((name) => name === game.ruleset.saver) ?? names[0];
  return rule.target ? game.seats.map((_, target) => ({ ...play, target })) : [play];
}

export const turn: PromptRule = {
  asks: theActor,
  answers: {
    draw: { facts: (game, seat) => [{ type: 'drew', seat, card: game.drawPile[0] ?? undefined }] },
    play: { check: checkPlay, facts: playFacts },
  },
  candidates: (game, hand) => [{ type: 'draw' }, ...cardSets(hand).flatMap((cards) => playsOf(game, cards))],
  onTimeout: () => ({ type: 'draw' }),
};
