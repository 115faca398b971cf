// The game that the peers and the floor play: seats draw in turn, and each sees its own hand alone.
import { MOVES_A_MATCH, SEATS } from '../load/round.ts';

export interface StandIn {
  deck: number[];
  hands: number[][];
}

export const newGame = (): StandIn => ({
  deck: Array.from({ length: MOVES_A_MATCH }, () => Math.floor(Math.random() * 13)),
  hands: Array.from({ length: SEATS }, () => []),
});

export function draw({ deck, hands }: StandIn, seat: number): number {
  const card = deck.pop() ?? 0;
  hands[seat]?.push(card);
  return card;
}

export const viewFor = ({ deck, hands }: StandIn, seat: number) => ({
  deck: deck.length,
  hand: hands[seat],
  cards: hands.map((hand) => hand.length),
});
