import type { Move, View } from '@ninelives/events';
import { happens, pick, type Random } from '../chance/random.ts';
import { hideAtRandom } from '../clock/timeouts.ts';
import { legalMoves } from '../rules/legal.ts';
import type { Game } from '../state/game.ts';
import { doesHarm } from './situation.ts';

/** Plays any legal move, and always saves itself. */
export function randomMove(
  { legal, kittens, drawPile }: Pick<View, 'legal' | 'kittens' | 'drawPile'>,
  random: Random,
): Move {
  if (legal[0]?.type === 'hide') return hideAtRandom(kittens, drawPile, random);
  const saves = legal.filter((move) => move.type === 'defuse');
  return pick(saves.length > 0 ? saves : legal, random);
}

const PLAYFULNESS = 0.25;

/** The easy bot plays on a whim and weighs no odds, but it holds on to its savers and fears a kitten that it saw. */
export function casualMove(known: Game, seat: number, random: Random): Move {
  const legal = legalMoves(known, seat);
  const seesKitten = doesHarm(known.drawPile[0]);
  if (known.prompt?.kind === 'dig') return { type: 'dig', keep: !seesKitten };
  const restful = legal.find((move) => move.type === 'draw' || move.type === 'pass');
  if (restful && !seesKitten && !happens(PLAYFULNESS, random)) return restful;

  const { saver } = known.ruleset;
  const hurts = (move: Move) =>
    (move.type === 'play' && move.cards.includes(saver)) ||
    (move.type === 'give' && move.card === saver) ||
    (move.type === 'alter' && doesHarm(known.drawPile[move.order[0] ?? 0]));
  const harmless = legal.filter((move) => move !== restful && !hurts(move));
  if (harmless.length === 0 && restful) return restful;
  const table = { kittens: known.kittens, drawPile: known.drawPile.length };
  return randomMove({ ...table, legal: harmless.length > 0 ? harmless : legal }, random);
}

const MEDDLING = 0.05;

export function casualInterruption(known: Game, seat: number, random: Random): Move | undefined {
  const plays = legalMoves(known, seat);
  return plays.length > 0 && happens(MEDDLING, random) ? pick(plays, random) : undefined;
}
