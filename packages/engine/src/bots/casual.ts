import { KITTEN, type Move, type View } from '@ninelives/events';
import { happens, pick, type Random } from '../chance/random.ts';
import { hideAtRandom } from '../clock/timeouts.ts';
import { EDITIONS } from '../editions/editions.ts';

/** Plays any legal move, and always saves itself. */
export function randomMove(view: View, random: Random): Move {
  if (view.prompt?.kind === 'hide') return hideAtRandom(view.kittens, view.drawPile, random);
  const saves = view.legal.filter((move) => move.type === 'defuse');
  return pick(saves.length > 0 ? saves : view.legal, random);
}

const PLAYFULNESS = 0.25;

/** The easy bot plays on a whim and weighs no odds, but it holds on to its savers and fears a kitten that it saw. */
export function casualMove(view: View, random: Random): Move {
  const seesKitten = view.known.some(({ index, card }) => index === 0 && card === KITTEN);
  if (view.prompt?.kind === 'dig') return { type: 'dig', keep: !seesKitten };
  const restful = view.legal.find((move) => move.type === 'draw' || move.type === 'pass');
  if (restful && !seesKitten && !happens(PLAYFULNESS, random)) return restful;

  const { saver } = EDITIONS[view.edition];
  const losesSaver = (move: Move) =>
    (move.type === 'play' && move.cards.includes(saver)) || (move.type === 'give' && move.card === saver);
  const harmless = view.legal.filter((move) => move !== restful && !losesSaver(move));
  if (harmless.length === 0) return restful ?? randomMove(view, random);
  return randomMove({ ...view, legal: harmless }, random);
}
