import type { Move, MoveOf } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import { happens } from '../chance/random.ts';
import { hideAtRandom } from '../clock/timeouts.ts';
import type { Situation } from './situation.ts';
import { bestOf } from './worth.ts';

/** Spends a Clone before a real saver, and revives the seat with the fewest cards. */
export function chooseSave({ view }: Situation): Move {
  const saves = view.legal.filter((move) => move.type === 'defuse');
  const strength = (seat: number | undefined) => (seat === undefined ? 0 : (view.seats[seat]?.cards ?? 0));
  return bestOf(saves, ({ card, revive }) => (card === 'clone' ? 0.5 : 0) - strength(revive)) ?? { type: 'explode' };
}

/** A rival who always found the kitten on top would soon stop drawing there. */
const DELAYING = 0.7;
const DUEL_ROUND = 2;

/** Puts each kitten just under the cards that the bot still has to draw itself or, in a duel, one round further down. */
export function chooseHiding({ view, style, rivals }: Situation, random: Random): MoveOf<'hide'> {
  const { kittens, drawPile, owed } = view;
  if (!style.aimsKittens) return hideAtRandom(kittens, drawPile, random);
  const ownDraws = owed - 1;
  const delays = rivals.length === 1 && ownDraws + DUEL_ROUND <= drawPile && happens(DELAYING, random);
  const depth = Math.min(ownDraws + (delays ? DUEL_ROUND : 0), drawPile);
  return { type: 'hide', positions: Array.from({ length: kittens }, (_, placed) => depth + placed) };
}
