// The fold changes the draw pile through `changePile` alone, so nothing can happen to it that the odds do not hear of.
import { type EventOf, isKitten, type Slot } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { kittensInPile } from '../state/kittens.ts';
import { certainAfter } from './certain.ts';
import type { Clue, Hunches, Trail } from './clues.ts';

/** Whether a clue leaves some orders of the unseen cards likelier than others. */
function raisesDoubt({ drawPile, faceUp }: Game, clue: Clue): boolean {
  switch (clue.type) {
    case 'shuffle':
    case 'look':
      return false;
    case 'reorder':
      return !clue.order && drawPile.slice(0, clue.count).some(Boolean);
    case 'draw':
      return clue.depth === undefined;
    case 'hide':
      return clue.depth === undefined && drawPile.some(Boolean);
    case 'bury':
      return clue.card === null;
    case 'show-top':
      return !clue.card && faceUp.some((card) => !drawPile.includes(card));
  }
}

function trailAfter(game: Game, clue: Clue): Trail | null {
  const { trail } = game.hunches;
  if (clue.type === 'shuffle' || !(trail || raisesDoubt(game, clue))) return null;
  return { earlier: trail ?? { pile: game.drawPile, kittens: kittensInPile(game) }, clue };
}

function lookersAfter(lookers: Hunches['lookers'], clue: Clue): Hunches['lookers'] {
  if (clue.type === 'look') return [...lookers, { seat: clue.seat, count: clue.count }];
  if (lookers.length === 0) return lookers;
  if (clue.type === 'shuffle' || clue.type === 'hide') return [];
  // Whoever reorders has just looked, and nobody else can follow.
  if (clue.type === 'reorder') return lookers.slice(-1);
  if (clue.type !== 'draw') return lookers;
  return lookers
    .map(({ seat, count }) => ({ seat, count: (clue.depth ?? 0) < count ? count - 1 : count }))
    .filter(({ count }) => count > 0);
}

function hidersAfter(hiders: Hunches['hiders'], clue: Clue): Hunches['hiders'] {
  if (clue.type === 'hide') return [clue.seat, ...clue.watchers];
  return hiders.length > 0 && (clue.type === 'shuffle' || (clue.type === 'draw' && isKitten(clue.card))) ? [] : hiders;
}

/** Call it while the kittens that the clue moves still count as being where they were. */
export function changePile(draft: Game, clue: Clue): void {
  const { savers, lookers, hiders } = draft.hunches;
  const writable: { hunches: Hunches; drawPile: readonly Slot[] } = draft;
  writable.hunches = {
    trail: trailAfter(draft, clue),
    savers,
    lookers: lookersAfter(lookers, clue),
    hiders: hidersAfter(hiders, clue),
  };
  writable.drawPile = certainAfter(draft.drawPile, clue);
}

/** How many cards lay above a drawn one. `pile` is from before the draw. */
export const depthDrawn = ({ from, depth = 0 }: EventOf<'drew'>, pile: readonly unknown[]): number =>
  from === 'bottom' ? pile.length - 1 : depth;
