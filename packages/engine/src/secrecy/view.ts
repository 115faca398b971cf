import type { View } from '@ninelives/events';
import { legalMoves } from '../rules/legal.ts';
import type { Game } from '../state/game.ts';
import { handOf, isAlive, knownCards } from '../state/seats.ts';
import type { Viewer } from './redact.ts';

type OwnView = Pick<View, 'seat' | 'hand' | 'seats' | 'known' | 'laidOut' | 'toHide' | 'legal'>;

/** The part of a view that is the same for every viewer. */
export function commonViewOf(known: Game): Omit<View, keyof OwnView> {
  const view: Omit<View, keyof OwnView> = {
    id: known.id,
    seq: known.seq,
    edition: known.edition,
    commitment: known.commitment,
    status: known.status,
    host: known.host,
    visibility: known.visibility,
    capacity: known.capacity,
    clock: known.clock,
    drawPile: known.drawPile.length,
    faceUp: [...known.faceUp],
    putAway: known.putAway.length,
    discard: [...known.discard],
    turn: known.owed > 0 ? known.turn : null,
    direction: known.direction,
    owed: known.owed,
    attacked: known.attacked,
    kittens: known.kittens,
    prompt: known.prompt,
    pending: known.pending,
    winner: known.winner,
  };
  if (known.format > 1) view.ruleset = known.ruleset;
  return view;
}

/** The part of a view that depends on who looks. */
export function ownViewOf(known: Game, viewer: Viewer): OwnView {
  const knownPile: View['known'] = [];
  known.drawPile.forEach((card, index) => {
    if (card) knownPile.push({ index, card });
  });
  return {
    seat: viewer,
    hand: viewer === null ? null : knownCards(handOf(known, viewer)),
    seats: known.seats.map(({ name, player, level, away }, seat) => ({
      name,
      player,
      bot: player === null,
      level,
      cards: handOf(known, seat).length,
      known: knownCards(handOf(known, seat)),
      alive: isAlive(known, seat),
      away,
    })),
    known: knownPile,
    laidOut: [...known.laidOut],
    toHide: [...known.toHide],
    legal: viewer === null ? [] : legalMoves(known, viewer),
  };
}

/** Describes `known`, the fold of the events that `viewer` was sent. It hides nothing itself: `redact` has done that. */
export const viewOf = (known: Game, viewer: Viewer): View =>
  Object.assign(commonViewOf(known), ownViewOf(known, viewer));
