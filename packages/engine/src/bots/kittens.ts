import type { Move, MoveOf } from '@ninelives/events';
import { happens, type Random } from '../chance/random.ts';
import { hideAtRandom } from '../clock/timeouts.ts';
import { legalMoves } from '../rules/legal.ts';
import { handOf } from '../state/seats.ts';
import { doesHarm, drawerOf, killsAtOnce, kittenCost, type Situation } from './situation.ts';
import { bestOf, SAVER_WORTH, worthOf } from './worth.ts';

/** Spends a Clone before a real saver, and revives the seat with the fewest cards. */
export function chooseSave({ known, seat }: Situation): Move {
  const saves = legalMoves(known, seat).filter((move) => move.type === 'defuse');
  const strength = (dead: number | undefined) => (dead === undefined ? 0 : handOf(known, dead).length);
  return bestOf(saves, ({ card, revive }) => (card === 'clone' ? 0.5 : 0) - strength(revive)) ?? { type: 'explode' };
}

/** A rival who always found the kitten on top would soon stop drawing there. */
const DELAYING = 0.7;
const DUEL_ROUND = 2;

/** Puts each kitten just under the cards that the bot still has to draw itself or, in a duel, one round further down. */
export function chooseHiding({ known, style, rivals }: Situation, random: Random): MoveOf<'hide'> {
  const { kittens, drawPile, owed } = known;
  if (!style.aimsKittens) return hideAtRandom(kittens, drawPile.length, random);
  const ownDraws = owed - 1;
  const delays = rivals.length === 1 && ownDraws + DUEL_ROUND <= drawPile.length && happens(DELAYING, random);
  const depth = Math.min(ownDraws + (delays ? DUEL_ROUND : 0), drawPile.length);
  return { type: 'hide', positions: Array.from({ length: kittens }, (_, placed) => depth + placed) };
}

/** Each card further down is this much less sure to go to the seat that it was meant for. */
const DRIFT = 0.7;

/** Takes the best cards for itself, and leaves the kittens to its rivals. */
export function chooseOrder(situation: Situation): Move {
  const { known, seat, rivals } = situation;
  function gainAt(from: number, depth: number): number {
    const card = known.drawPile[from];
    const harm = killsAtOnce(card) ? 2 * SAVER_WORTH : kittenCost(situation);
    const toDrawer = doesHarm(card) ? -harm : card ? worthOf(card) : 0;
    return (drawerOf(known, depth) === seat ? toDrawer : -toDrawer / (rivals.length + 1)) * DRIFT ** depth;
  }
  const orders = legalMoves(known, seat).filter((move) => move.type === 'alter');
  const best = bestOf(orders, ({ order }) => order.reduce((sum, from, depth) => sum + gainAt(from, depth), 0));
  if (!best) throw new RangeError('There are no cards to put in order.');
  return best;
}
