import { isKitten, type Move } from '@ninelives/events';
import { seedFromText } from '../../chance/random.ts';
import type { Worlds } from '../../knowledge/worlds.ts';
import type { Game } from '../../state/game.ts';
import { evaluate } from './evaluator.ts';
import { quickRandom } from './quick-random.ts';
import { Rollout, type SeatMove } from './rollout.ts';

/** Multiples of this spread evenly between 0 and 1, however few are taken. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Work is counted in moves and never in time, so that every machine arrives at the same figures. */
const MOVES_PER_DEAL = 2;

/** A first move, and perhaps the one that its seat means to make next. Undefined leaves it all to the bots. */
export type Opening = (SeatMove & { next?: Move }) | undefined;

/** One moment of a match, to be played on in many worlds. The same label gives the same worlds and the same luck. */
export class Position {
  moves = 0;
  /** The share of the worlds in which the next unseen card to be drawn is a kitten. */
  readonly risk: number;
  readonly #worlds: Worlds;
  readonly #seed: string;

  constructor(worlds: Worlds, risk: number, label: string) {
    this.risk = risk;
    this.#worlds = worlds;
    this.#seed = seedFromText(label).slice(8);
  }

  /** Each seat's chance after each opening, all in world `index`, once `horizon` cards have been drawn. */
  trial(index: number, openings: readonly Opening[], horizon: number, risk = this.risk): number[][] {
    const random = quickRandom(Number.parseInt(this.#seed.slice(0, 8), 16), index);
    const seed = this.#seed + index.toString(16).padStart(8, '0');
    const world = this.#worlds(random, (0.5 + index * GOLDEN) % 1 < risk, seed);
    const luck = random.below(2 ** 31);
    this.moves += MOVES_PER_DEAL;
    return openings.map((opening) => {
      const rollout = new Rollout(world, luck);
      if (opening) rollout.play(opening);
      if (opening?.next) rollout.followWith({ seat: opening.seat, move: opening.next });
      rollout.playUntil(horizon);
      this.moves += rollout.moves;
      return evaluate(rollout.game);
    });
  }
}

const LEAST_HORIZON = 2;
/** As far down as a known kitten is followed, and the size of pile from which every card of it counts. */
export const FAR = 6;

/** Kittens go back, so it takes more draws than there are cards to get through a small pile. */
export const ENDGAME_HORIZON = 9;

/** How many draws a rollout must see for what the viewer knows of the pile to come to bear. */
export function horizonOf({ drawPile, prompt }: Game): number {
  if (drawPile.length <= FAR) return ENDGAME_HORIZON;
  if (prompt?.kind === 'hide' || prompt?.kind === 'alter') return FAR;
  return Math.max(LEAST_HORIZON, drawPile.slice(0, FAR).findLastIndex(isKitten) + 1);
}
