// The guided match: a stacked deck, and the move that each lesson asks for. The real engine decides every move.
import { type Card, KITTEN, type Move } from '@ninelives/events';

export const LEARNER = 0;
export const TUTOR = 1;

/** The tutor plays its Attack and draws the Defuse, so that the pair has only one card to steal. */
export const DEAL: { hands: Card[][]; drawPile: Card[] } = {
  hands: [['defuse', 'nope', 'tacocat'], ['attack']],
  drawPile: ['tacocat', 'defuse', KITTEN, 'skip', 'beard-cat', 'see-the-future'],
};

export const LESSONS = [
  { id: 'draw', move: { type: 'draw' } },
  { id: 'nope', move: { type: 'nope' } },
  { id: 'pair', move: { type: 'play', cards: ['tacocat', 'tacocat'], target: TUTOR } },
  { id: 'risk', move: { type: 'draw' } },
  { id: 'defuse', move: { type: 'defuse' } },
  { id: 'hide', move: { type: 'hide', positions: [0] } },
] as const satisfies readonly { id: string; move: Move }[];

/** Where the kitten goes is the learner's own choice, and the deck is stacked no further than that. */
export function follows(taught: Move, made: Move): boolean {
  if (taught.type === 'play' && made.type === 'play') return taught.cards.join() === made.cards.join();
  return taught.type === made.type;
}
