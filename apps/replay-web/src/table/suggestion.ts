import { type Game, rulesetOf } from '@ninelives/engine';
import type { Card, Move } from '@ninelives/events';

/** The parts of the table that a move would use, which a ring then points out. */
export interface Pointed {
  cards: readonly Card[];
  seat?: number;
  pile?: boolean;
}

export function pointedAtBy(game: Game, move: Move | undefined): Pointed {
  if (move?.type === 'play') return { cards: move.cards, seat: move.target };
  if (move?.type === 'defuse') return { cards: [move.card ?? rulesetOf(game).saver], seat: move.revive };
  if (move?.type === 'give') return { cards: [move.card] };
  return { cards: move?.type === 'nope' ? ['nope'] : [], pile: move?.type === 'draw' };
}
