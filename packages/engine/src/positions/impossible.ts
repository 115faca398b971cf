import { type Card, type Edition, KITTEN, MAX_SEATS, MIN_SEATS } from '@ninelives/events';
import type { StartingPosition } from './set-up.ts';

export interface Impossibility {
  /** Such as `turn` or `hands[1][0]`. */
  field: string;
  problem: string;
}

function wrongSeats({ hands, dead = [], turn = 0 }: StartingPosition): Impossibility | null {
  const seats = hands.length;
  if (seats < MIN_SEATS || seats > MAX_SEATS) {
    return { field: 'hands', problem: `a table has ${MIN_SEATS} to ${MAX_SEATS} seats, not ${seats}` };
  }
  const noSuchSeat = (seat: number) => `there is no seat ${seat}; this table has seats 0 to ${seats - 1}`;
  for (const [index, seat] of dead.entries()) {
    if (!(seat in hands)) return { field: `dead[${index}]`, problem: noSuchSeat(seat) };
    if (dead.indexOf(seat) < index) return { field: `dead[${index}]`, problem: `seat ${seat} is listed twice` };
  }
  if (!(turn in hands)) return { field: 'turn', problem: noSuchSeat(turn) };
  if (dead.includes(turn)) return { field: 'turn', problem: `seat ${turn} is dead, so the turn cannot be with it` };
  return seats - dead.length < MIN_SEATS ? { field: 'dead', problem: 'one seat is left, so the match is over' } : null;
}

function surplusCard({ id, deck }: Edition, { hands, drawPile, discard = [] }: StartingPosition): Impossibility | null {
  const lists = { ...Object.fromEntries(hands.map((hand, seat) => [`hands[${seat}]`, hand])), drawPile, discard };
  const counts = new Map<Card, number>();
  for (const [list, cards] of Object.entries(lists)) {
    for (const [index, card] of cards.entries()) {
      const count = (counts.get(card) ?? 0) + 1;
      counts.set(card, count);
      const inBox = deck[card] ?? 0;
      if (count <= inBox) continue;
      const problem = `the edition ${id} has ${inBox === 0 ? 'no' : `only ${inBox} of`} "${card}"`;
      return { field: `${list}[${index}]`, problem };
    }
  }
  return null;
}

function wrongKittens({ hands, drawPile, dead = [] }: StartingPosition): Impossibility | null {
  const living = hands.length - dead.length;
  const kittens = drawPile.filter((card) => card === KITTEN).length;
  if (kittens === living - 1) return null;
  return { field: 'drawPile', problem: `${living} living seats need ${living - 1} of "${KITTEN}", not ${kittens}` };
}

/** Why no match could go on from here, or null. Any of the edition's cards may be used, whatever the table size. */
export const impossibilityOf = (edition: Edition, position: StartingPosition): Impossibility | null =>
  wrongSeats(position) ?? surplusCard(edition, position) ?? wrongKittens(position);
