// The moves that a move is compared with. A turn at a big table has scores of legal plays, most of them alike or
// plainly worse than another, so each kind of play is tried once, in its most promising form.
import type { Move, MoveOf } from '@ninelives/events';
import { averageWorth, bestDemand, bestFive } from '../../bots/steals.ts';
import { bestOf, totalWorth, worthOf } from '../../bots/worth.ts';
import { expectedHands } from '../../knowledge/hands.ts';
import { legalMoves } from '../../rules/legal.ts';
import type { Game } from '../../state/game.ts';
import { handOf, knownCards } from '../../state/seats.ts';
import { FAR } from '../rollouts/position.ts';

type Play = MoveOf<'play'>;

/** Two moves with the same key do the same, bar the order of the discards. */
function keyOf(move: Move, known: Game): string {
  if (move.type === 'play') return [...move.cards.toSorted(), move.target, move.name].join();
  if (move.type === 'alter') return move.order.map((from) => known.drawPile[from]).join();
  return JSON.stringify(move, Object.keys(move).sort());
}

export const isSameMove = (one: Move, other: Move, known: Game): boolean => keyOf(one, known) === keyOf(other, known);

function hidings({ kittens, owed, drawPile, seats, dead }: Game): Move[] {
  const round = Math.min(seats.length - dead.length, FAR - 2);
  const depths = [...Array.from({ length: round + 1 }, (_, later) => owed - 1 + later), drawPile.length];
  return depths.map((depth) => ({ type: 'hide', positions: Array(kittens).fill(Math.min(depth, drawPile.length)) }));
}

/** How many other targets are tried for the cards that were played. */
const OTHER_TARGETS = 2;

function plays(known: Game, seat: number, legal: readonly Play[], played: Move): Play[] {
  const expected = expectedHands(known);
  const sizeOf = (target: number) => Math.max(handOf(known, target).length, 1);
  const named = (play: Play): Play =>
    play.name && play.target !== undefined ? { ...play, name: bestDemand(expected(play.target)) ?? play.name } : play;
  function promise({ cards, target }: Play): number {
    if (target === undefined) return 0;
    if (cards.length === 3) return Math.min(expected(target).get(known.ruleset.saver) ?? 0, 1);
    return cards.length === 2 ? averageWorth(expected(target), sizeOf(target)) : -sizeOf(target);
  }
  const aimed = ({ cards }: Play, count: number) =>
    legal
      .filter((play) => play.cards.join() === cards.join())
      .sort((one, other) => promise(other) - promise(one))
      .slice(0, count)
      .map(named);

  const cheapestOfSize = (size: number) =>
    bestOf(
      legal.filter(({ cards }) => cards.length === size),
      ({ cards }) => -totalWorth(cards),
    ) ?? [];
  const kinds = [...legal.filter(({ cards }) => cards.length === 1), ...[2, 3].flatMap(cheapestOfSize)];
  const five = bestFive({ known, seat, hand: knownCards(handOf(known, seat)) }).map(({ move }) => move);
  return [
    ...kinds.flatMap((play) => aimed(play, 1)),
    ...five,
    ...(played.type === 'play' ? aimed(played, OTHER_TARGETS) : []),
  ];
}

const MOST_GIFTS = 3;
const MOST_SAVES = 5;

function promising(known: Game, seat: number, played: Move): Move[] {
  if (!known.prompt?.seats.includes(seat)) return [{ type: 'pass' }];
  if (played.type === 'hide') return hidings(known);
  const legal = legalMoves(known, seat);
  if (known.prompt.kind === 'turn') {
    return [
      { type: 'draw' },
      ...plays(
        known,
        seat,
        legal.filter((move) => move.type === 'play'),
        played,
      ),
    ];
  }
  if (played.type === 'give') {
    const gifts = legal.filter((move) => move.type === 'give');
    return gifts.sort((one, other) => worthOf(one.card) - worthOf(other.card)).slice(0, MOST_GIFTS);
  }
  return known.prompt.kind === 'kitten' ? legal.slice(0, MOST_SAVES) : legal;
}

/** Empty if the move was forced, or every other would have done the same. */
export function alternativesTo(played: Move, known: Game, seat: number): Move[] {
  const moves = new Map(promising(known, seat, played).map((move) => [keyOf(move, known), move]));
  moves.delete(keyOf(played, known));
  return [...moves.values()];
}

/** Whether the seat could have made any other move. */
export function hadChoice(played: Move, known: Game, seat: number): boolean {
  if (played.type === 'hide') return known.drawPile.length > 0;
  return !known.prompt?.seats.includes(seat) || legalMoves(known, seat).length > 1;
}
