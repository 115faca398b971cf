import type { Card, MoveOf } from '@ninelives/events';
import { isWild } from '../cards/combos.ts';
import { EFFECTS } from '../cards/index.ts';
import { checkPlay, effectOf, playFacts } from '../rules/plays.ts';
import type { Game } from '../state/game.ts';
import { countOf } from '../state/seats.ts';
import { type PromptRule, theActor } from './prompt.ts';

/** Every pair and triple that holds `card` and otherwise only `wilds`. Order counts, as it decides the top discard. */
function withStandIns(card: Card, wilds: readonly Card[]): Card[][] {
  const choices = [card, ...wilds];
  const pairs: Card[][] = [];
  const triples: Card[][] = [];
  const isMixed = (cards: Card[]) => cards.includes(card) && cards.some((other) => other !== card);
  for (const first of choices) {
    for (const second of choices) {
      pairs.push([first, second]);
      for (const third of choices) triples.push([first, second, third]);
    }
  }
  return [...pairs, ...triples].filter(isMixed);
}

/** Sets of cards worth trying, each once. */
function cardSets(hand: readonly Card[]): Card[][] {
  const kinds = [...new Set(hand)];
  const wilds = kinds.filter(isWild);
  const sets = kinds.map((card) => [card]);
  for (const card of kinds) {
    const held = countOf(hand, card);
    if (held >= 2) sets.push([card, card]);
    if (held >= 3) sets.push([card, card, card]);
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
  const names = rule.names?.(game, cards);
  const name = names && (names.includes(game.ruleset.saver) ? game.ruleset.saver : names[0]);
  if (!rule.target) return [name ? { type: 'play', cards, name } : { type: 'play', cards }];
  // Written out, since V8 is slow to add a field to a spread, and every view lists these.
  return game.seats.map((_, target) =>
    name ? { type: 'play', cards, name, target } : { type: 'play', cards, target },
  );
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
