// The savers that a viewer has not seen are not just anywhere: each rival was dealt one, and keeps it if it can.
// These hunches are close, not exact. The fold calls each before it changes the hands.
import type { Card } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { countOf, handOf } from '../state/seats.ts';
import type { Hunches, SaverHunch } from './clues.ts';

type Draft = Omit<Game, 'hunches'> & { hunches: Hunches };

const NO_SAVER: SaverHunch = { kept: 0, tries: 0 };

/** A position that was set up has no history, so its hands are taken as just dealt. */
export const hunchOf = (game: Game, seat: number): SaverHunch =>
  game.hunches.savers[seat] ?? { kept: 1, tries: handOf(game, seat).length };

function adjust(game: Draft, seat: number, kept: number, tries: number): void {
  const { trail, savers, lookers, hiders } = game.hunches;
  const old = savers[seat];
  if (!old) return;
  const changed = { kept: Math.max(old.kept + kept, 0), tries: Math.max(old.tries + tries, 0) };
  game.hunches = { trail, savers: savers.with(seat, changed), lookers, hiders };
}

/** Unlike the others, this is called after the change, since it reads the dealt hands. */
export function noteDeal(game: Draft): void {
  if (!game.hands.flat().includes(null)) return;
  const savers = game.hands.map((hand) =>
    hand.includes(null) ? { kept: 1, tries: game.ruleset.sparesBeforeDeal ? hand.length - 1 : 0 } : NO_SAVER,
  );
  game.hunches = { ...game.hunches, savers };
}

export const noteUnseenDraw = (game: Draft, seat: number): void => adjust(game, seat, 0, 1);

/** A card leaves a hand in the viewer's sight. */
export function noteShown(game: Draft, seat: number, card: Card): void {
  if (card === game.ruleset.saver && !handOf(game, seat).includes(card)) adjust(game, seat, -1, 0);
}

export function noteNoSaver(game: Draft, seat: number): void {
  const { kept, tries } = hunchOf(game, seat);
  adjust(game, seat, -kept, -tries);
}

/** A card leaves a hand unseen, for another or for the pile. Whoever chooses it parts with a saver last. */
export function noteUnseenMove(game: Draft, from: number, to: number | null, how: 'chosen' | 'random'): void {
  const hand = handOf(game, from);
  if (hand.every((slot) => slot !== null && slot === hand[0])) return;
  const share = how === 'random' || hand.length === 1 ? 1 / hand.length : 0;
  const { kept, tries } = hunchOf(game, from);
  const seen = countOf(hand, game.ruleset.saver);
  const moved = (kept + seen) * share;
  // The viewer is now sure of one saver fewer, which becomes a hunch.
  adjust(game, from, Math.min(seen, 1) - moved, -tries * share);
  if (to !== null) adjust(game, to, moved, tries * share);
}
