import type { Move, MoveOf } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import { hideAtRandom } from '../clock/timeouts.ts';
import type { Situation } from './situation.ts';
import { bestOf } from './worth.ts';

/** Spends a Clone before a real saver, and revives the seat with the fewest cards. */
export function chooseSave({ view }: Situation): Move {
  const saves = view.legal.filter((move) => move.type === 'defuse');
  const strength = (seat: number | undefined) => (seat === undefined ? 0 : (view.seats[seat]?.cards ?? 0));
  return bestOf(saves, ({ card, revive }) => (card === 'clone' ? 0.5 : 0) - strength(revive)) ?? { type: 'explode' };
}

/** Puts each kitten just under the cards that the bot itself still has to draw. */
export function chooseHiding({ view, style }: Situation, random: Random): MoveOf<'hide'> {
  if (!style.aimsKittens) return hideAtRandom(view.kittens, view.drawPile, random);
  const ownDraws = view.owed - 1;
  return {
    type: 'hide',
    positions: Array.from({ length: view.kittens }, (_, placed) => Math.min(ownDraws, view.drawPile) + placed),
  };
}
