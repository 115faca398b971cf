import {
  type Card,
  IMPLODING,
  isFaceUp,
  isKitten,
  KITTEN,
  MIN_SEATS,
  type RulesChoice,
  type Ruleset,
} from '@ninelives/events';
import { isPlainEdition, resolveRuleset } from '../editions/ruleset.ts';
import type { StartingPosition } from './set-up.ts';

export interface Impossibility {
  /** Such as `turn` or `hands[1][0]`. */
  field: string;
  problem: string;
}

function wrongSeats({ maxSeats }: Ruleset, { hands, dead = [], turn = 0 }: StartingPosition): Impossibility | null {
  const seats = hands.length;
  if (seats < MIN_SEATS || seats > maxSeats) {
    return { field: 'hands', problem: `a table has ${MIN_SEATS} to ${maxSeats} seats, not ${seats}` };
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

function wrongCard(rules: string, { deck }: Ruleset, position: StartingPosition): Impossibility | null {
  const { hands, drawPile, discard = [] } = position;
  const lists = { ...Object.fromEntries(hands.map((hand, seat) => [`hands[${seat}]`, hand])), drawPile, discard };
  const counts = new Map<Card, number>();
  for (const [list, cards] of Object.entries(lists)) {
    for (const [index, written] of cards.entries()) {
      const field = `${list}[${index}]`;
      const card = isFaceUp(written) ? IMPLODING : written;
      const count = (counts.get(card) ?? 0) + 1;
      counts.set(card, count);
      const inBox = deck[card] ?? 0;
      if (count > inBox) return { field, problem: `${rules} has ${inBox === 0 ? 'no' : `only ${inBox} of`} "${card}"` };
      if (card === IMPLODING && list !== 'drawPile') return { field, problem: `"${written}" can only be in drawPile` };
    }
  }
  return null;
}

function wrongKittens({ imploding }: Ruleset, { hands, drawPile, dead = [] }: StartingPosition): Impossibility | null {
  const living = hands.length - dead.length;
  const kittens = drawPile.filter(isKitten).length;
  if (imploding ? kittens >= living - 1 : kittens === living - 1) return null;
  const needed = imploding ? `at least ${living - 1} of the two kinds of kitten` : `${living - 1} of "${KITTEN}"`;
  return { field: 'drawPile', problem: `${living} living seats need ${needed}, not ${kittens}` };
}

function wrongImplosion(ruleset: Ruleset, { imploded, dead, drawPile }: StartingPosition): Impossibility | null {
  if (imploded === undefined) return null;
  if (!dead?.includes(imploded)) return { field: 'imploded', problem: `seat ${imploded} is not dead` };
  if (!ruleset.imploding) return { field: 'imploded', problem: 'these rules have no Imploding Kitten' };
  const isInPile = drawPile.some((card) => card === IMPLODING || isFaceUp(card));
  return isInPile ? { field: 'imploded', problem: 'the Imploding Kitten is in drawPile' } : null;
}

/** Why no match could go on from here, or null. Any card of the box may be used, whatever the table size. */
export function impossibilityOf(choice: RulesChoice, position: StartingPosition): Impossibility | null {
  const ruleset = resolveRuleset(choice);
  const isPlain = isPlainEdition(ruleset);
  return (
    wrongSeats(ruleset, position) ??
    wrongCard(isPlain ? `the edition ${choice.edition}` : 'this ruleset', ruleset, position) ??
    wrongKittens(ruleset, position) ??
    wrongImplosion(ruleset, position)
  );
}
