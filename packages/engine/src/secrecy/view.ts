import type { View } from '@ninelives/events';
import { legalMoves } from '../rules/legal.ts';
import type { Game } from '../state/game.ts';
import { handOf, isAlive, knownCards } from '../state/seats.ts';
import type { Viewer } from './redact.ts';

/** Describes `known`, the fold of the events that `viewer` was sent. It hides nothing itself: `redact` has done that. */
export function viewOf(known: Game, viewer: Viewer): View {
  const knownPile: View['known'] = [];
  known.drawPile.forEach((card, index) => {
    if (card) knownPile.push({ index, card });
  });
  const view: View = {
    id: known.id,
    seq: known.seq,
    edition: known.edition,
    commitment: known.commitment,
    status: known.status,
    host: known.host,
    visibility: known.visibility,
    capacity: known.capacity,
    clock: known.clock,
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
    drawPile: known.drawPile.length,
    known: knownPile,
    faceUp: [...known.faceUp],
    putAway: known.putAway.length,
    laidOut: [...known.laidOut],
    discard: [...known.discard],
    turn: known.owed > 0 ? known.turn : null,
    direction: known.direction,
    owed: known.owed,
    attacked: known.attacked,
    kittens: known.kittens,
    toHide: [...known.toHide],
    prompt: known.prompt,
    pending: known.pending,
    winner: known.winner,
    legal: viewer === null ? [] : legalMoves(known, viewer),
  };
  if (known.format > 1) view.ruleset = known.ruleset;
  return view;
}
