import type { Move } from '@ninelives/events';
import { PROMPTS } from '../prompts/index.ts';
import type { Game } from '../state/game.ts';
import { handOf, knownCards } from '../state/seats.ts';
import { checkMove } from './moves.ts';
import { mayInterrupt } from './plays.ts';

/** Every move that would be accepted, with one sample each of `name`, `positions` and a set of five. */
export function legalMoves(game: Game, seat: number): Move[] {
  const { prompt } = game;
  if (!prompt) return [];
  const isAsked = prompt.seats.includes(seat);
  if (!isAsked && prompt.kind !== 'turn') return [];
  const hand = knownCards(handOf(game, seat));
  const usable = isAsked ? hand : hand.filter((card) => mayInterrupt(game, seat, [card]));
  return PROMPTS[prompt.kind].candidates(game, usable).filter((move) => checkMove(game, seat, move) === null);
}
