import type { Card, Fact, Move, MoveOf, Refusal } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import type { Game } from '../state/game.ts';
import { holdsAny, mayAct } from '../state/seats.ts';

export interface Answer<Type extends Move['type']> {
  /** Reads only what the seat itself knows, so that a refusal gives nothing away. */
  check?: (game: Game, seat: number, move: MoveOf<Type>) => Refusal | null;
  /** The direct outcome of a move that has passed its check. */
  facts: (game: Game, seat: number, move: MoveOf<Type>) => Fact[];
}

export interface PromptRule {
  /** Reads public facts alone, so that a window never shows who holds the card to answer it. */
  asks: (game: Game) => number[];
  /** A window asks several seats, for a short time, whether they will play this card. */
  window?: Card;
  /** The moves that answer it. The machine has an arrow for each. */
  answers: { [Type in Move['type']]?: Answer<Type> };
  /** Moves worth trying with these cards. `legal` is those of them that pass their check. */
  candidates: (game: Game, hand: readonly Card[]) => Move[];
  /** What the clock answers for a seat whose time is up. */
  onTimeout: (game: Game, seat: number, random: Random) => Move;
}

export const theActor = (game: Game): number[] => [game.turn];

export const couldReact = (game: Game, seat: number): boolean => mayAct(game, seat) && holdsAny(game, seat);

export const pass: Answer<'pass'> = { facts: (_game, seat) => [{ type: 'passed', seat }] };
