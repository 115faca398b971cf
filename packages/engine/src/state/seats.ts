import type { Card, Slot } from '@ninelives/events';
import { type Game, ImpossibleEvent, type Seat } from './game.ts';

function entryOf<Entry>(bySeat: readonly Entry[], seat: number): Entry {
  const entry = bySeat[seat];
  if (entry === undefined) throw new ImpossibleEvent(`there is no seat ${seat}`);
  return entry;
}

export const seatAt = (game: Game, seat: number): Seat => entryOf(game.seats, seat);
export const handOf = (game: Game, seat: number): readonly Slot[] => entryOf(game.hands, seat);

export const knownCards = (slots: readonly Slot[]): Card[] => slots.filter((slot) => slot !== null);

export function seatsWhere(game: Game, test: (seat: number) => boolean): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < game.seats.length; seat++) if (test(seat)) seats.push(seat);
  return seats;
}

export function seatOfPlayer(game: Game, player: string | null): number | null {
  const seat = player === null ? -1 : game.seats.findIndex((seated) => seated.player === player);
  return seat === -1 ? null : seat;
}

export const isAlive = (game: Game, seat: number): boolean => !game.dead.includes(seat);
export const mayAct = (game: Game, seat: number): boolean => isAlive(game, seat) || game.ruleset.deadMayAct;
export const holdsAny = (game: Game, seat: number): boolean => handOf(game, seat).length > 0;
export const holds = (game: Game, seat: number, card: Card): boolean => handOf(game, seat).includes(card);

export function isPlayedByBot(game: Game, seat: number): boolean {
  const { player, away } = seatAt(game, seat);
  return player === null || away;
}

export function nextLiving(game: Game, after: number): number {
  let seat = after;
  do seat = (seat + game.direction + game.seats.length) % game.seats.length;
  while (!isAlive(game, seat) && seat !== after);
  return seat;
}

export const countOf = (cards: readonly Slot[], card: Card): number =>
  cards.reduce((count, other) => (other === card ? count + 1 : count), 0);

/** The winner's seat, and then the last to die. A revived seat leaves `dead`, so each is placed by its last death. */
export const finishingOrder = ({ winner, dead }: Game): number[] =>
  winner === null ? [] : [winner, ...dead.toReversed()];
