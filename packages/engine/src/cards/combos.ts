import { type Card, isCat, isKitten, type Ruleset } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { effect } from './card.ts';
import { demand, retrieve, steal } from './steps.ts';

/** The cards that stand in for others in a pair or triple. */
const CLONE = 'clone' satisfies Card;
const FERAL = 'feral-cat' satisfies Card;
export const isWild = (card: Card): boolean => card === CLONE || card === FERAL;

/** One Clone may stand in for any card, and any number of Ferals for cats. Clones by themselves are alike. */
export function areAlike(cards: readonly Card[], { catCombosOnly }: Ruleset): boolean {
  const others = cards.filter((card) => card !== CLONE);
  if (others.length === 0) return !catCombosOnly;
  if (others.length < cards.length - 1) return false;
  const title = others.find((card) => card !== FERAL) ?? FERAL;
  if (isCat(title)) return others.every((card) => card === title || card === FERAL);
  return !catCombosOnly && others.every((card) => card === title);
}

/** Where the dead put cards into the draw pile, a kitten in a hand could get back there unseen. So none is taken. */
function retrievable({ discard, ruleset }: Game, played: readonly Card[]): Card[] {
  const cards = [...discard, ...played];
  return ruleset.deck['grave-robber'] ? cards.filter((card) => !isKitten(card)) : cards;
}

export const COMBOS = {
  pair: effect({ target: 'opponent', steps: [steal] }),
  triple: effect({ target: 'opponent', names: ({ ruleset }) => Object.keys(ruleset.deck) as Card[], steps: [demand] }),
  five: effect({ names: retrievable, steps: [retrieve] }),
};
