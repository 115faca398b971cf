// A world is a whole state that agrees with what a viewer knows, together with what each seat would know in it.
import { isKitten } from '@ninelives/events';
import { pick, type Random } from '../chance/random.ts';
import type { Viewer } from '../secrecy/redact.ts';
import { draftOf } from '../state/draft.ts';
import type { Game } from '../state/game.ts';
import { dealerFor } from './deals.ts';

export interface World {
  readonly game: Game;
  knownTo(viewer: Viewer): Game;
}

/** Makes a world. `withKitten` is as for a `Dealer`, and `seed` decides the world's shuffles and steals. */
export type Worlds = (random: Random, withKitten: boolean, seed: string) => World;

/** Someone else knows its own hand, and as much of the pile as it is known to have seen. */
function supposedOf(other: Viewer, game: Game, known: Game, hidden: number | undefined): Game {
  const { lookers, hiders } = known.hunches;
  const seen = lookers.reduce((most, { seat, count }) => (seat === other ? Math.max(most, count) : most), 0);
  const hiddenAt = other !== null && hiders.includes(other) ? hidden : undefined;
  const showsTop = known.prompt?.kind === 'turn' && known.faceUp.some((card) => card === game.drawPile[0]);
  return Object.assign(draftOf(known), {
    hands: game.hands.map((hand, seat) => (seat === other ? hand : hand.map(() => null))),
    drawPile: game.drawPile.map((card, depth) =>
      depth < Math.max(seen, +showsTop) || depth === hiddenAt ? card : null,
    ),
    hunches: { trail: null, savers: known.hunches.savers, lookers, hiders },
  });
}

/** The worlds of the viewer whose fold `known` is. `depth` is the card that `withKitten` is about. */
export function imaginedWorlds(known: Game, viewer: Viewer, depth = 0): Worlds {
  const deal = dealerFor(known, depth);
  const hunches = { ...known.hunches, trail: null, savers: [] };
  return (random, withKitten, seed) => {
    const game: Game = Object.assign(draftOf(known), deal(random, withKitten), { seed, hunches });
    const kittens =
      known.hunches.hiders.length > 0 ? [...game.drawPile.keys()].filter((at) => isKitten(game.drawPile[at])) : [];
    const hidden = kittens.length > 0 ? pick(kittens, random) : undefined;
    return { game, knownTo: (other) => (other === viewer ? known : supposedOf(other, game, known, hidden)) };
  };
}
