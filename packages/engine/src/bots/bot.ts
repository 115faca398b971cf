import type { BotLevel, Move, View } from '@ninelives/events';
import { pick, type Random } from '../chance/random.ts';
import { hideAtRandom } from '../clock/timeouts.ts';

/** Plays any legal move, and always saves itself. */
export function randomMove(view: View, random: Random): Move {
  if (view.prompt?.kind === 'hide') return hideAtRandom(view.kittens, view.drawPile, random);
  const saves = view.legal.filter((move) => move.type === 'defuse');
  return pick(saves.length > 0 ? saves : view.legal, random);
}

/** A bot gets a view, never the state. */
export function botMove(view: View, _level: BotLevel, random: Random): Move {
  const restful = view.legal.find((move) => move.type === 'draw' || move.type === 'pass');
  return restful && random.below(3) > 0 ? restful : randomMove(view, random);
}
