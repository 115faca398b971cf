import { type Card, type Direction, isFaceUp, type PromptKind } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { knownCards } from '../state/seats.ts';

/** The table with every card face up. A kitten being resolved, or lying before a dead seat, is in no list. */
export interface Position {
  hands: Card[][];
  /** Index 0 is the top. */
  drawPile: Card[];
  /** The top card is the last. */
  discard: Card[];
  dead: number[];
  /** The dead seat that the Imploding Kitten lies before, if there is one. */
  imploded?: number;
  turn: number;
  direction: Direction;
  owed: number;
  attacked: boolean;
  prompt: PromptKind | null;
  asked: number[];
  winner: number | null;
}

function implosionIn({ laidOut }: Game): Pick<Position, 'imploded'> {
  const imploded = laidOut.find(({ card }) => isFaceUp(card))?.seat;
  return imploded === undefined ? {} : { imploded };
}

/** Describes the whole state. For what one seat knows there is `viewOf`. */
export const positionOf = (game: Game): Position => ({
  hands: game.hands.map(knownCards),
  drawPile: knownCards(game.drawPile),
  discard: [...game.discard],
  dead: game.dead.toSorted((one, other) => one - other),
  ...implosionIn(game),
  turn: game.turn,
  direction: game.direction,
  owed: game.owed,
  attacked: game.attacked,
  prompt: game.prompt?.kind ?? null,
  asked: [...(game.prompt?.seats ?? [])],
  winner: game.winner,
});
