// The small changes that the fold is made of. A draft is a shallow copy, so lists are replaced and never changed.
import type { Card, Slot } from '@ninelives/events';
import { without } from '../knowledge/certain.ts';
import { noteShown, noteUnseenMove } from '../knowledge/savers.ts';
import type { Game, Seat } from './game.ts';
import { handOf, seatAt } from './seats.ts';

/** The draw pile stays read-only, since it changes through `changePile` alone. */
export type Draft = { -readonly [Field in Exclude<keyof Game, 'drawPile'>]: Game[Field] } & Pick<Game, 'drawPile'>;

/** Spelled out because V8 spreads an object of this size many times more slowly, and every event pays for it. */
export const draftOf = (game: Game): Draft => ({
  id: game.id,
  format: game.format,
  rules: game.rules,
  edition: game.edition,
  ruleset: game.ruleset,
  capacity: game.capacity,
  clock: game.clock,
  visibility: game.visibility,
  host: game.host,
  commitment: game.commitment,
  seed: game.seed,
  createdAt: game.createdAt,
  seq: game.seq,
  at: game.at,
  status: game.status,
  seats: game.seats,
  hands: game.hands,
  drawPile: game.drawPile,
  faceUp: game.faceUp,
  putAway: game.putAway,
  laidOut: game.laidOut,
  hunches: game.hunches,
  discard: game.discard,
  dead: game.dead,
  turn: game.turn,
  direction: game.direction,
  owed: game.owed,
  attacked: game.attacked,
  winner: game.winner,
  prompt: game.prompt,
  promptsOpened: game.promptsOpened,
  askedAt: game.askedAt,
  answered: game.answered,
  pending: game.pending,
  lastPlayer: game.lastPlayer,
  kittens: game.kittens,
  toHide: game.toHide,
  consulted: game.consulted,
  watchers: game.watchers,
  chancesTaken: game.chancesTaken,
});

export function setHand(game: Draft, seat: number, change: (hand: readonly Slot[]) => readonly Slot[]): void {
  game.hands = game.hands.with(seat, change(handOf(game, seat)));
}

export function setSeat(game: Draft, seat: number, changes: Partial<Seat>): void {
  game.seats = game.seats.with(seat, { ...seatAt(game, seat), ...changes });
}

export function setToHide(game: Draft, kittens: readonly Card[]): void {
  game.toHide = kittens;
  game.kittens = kittens.length;
}

export function addCard(game: Draft, seat: number, card: Slot): void {
  setHand(game, seat, (hand) => [...hand, card]);
}

/** A card's way out of a hand: to another seat or, with null, to the draw pile. */
interface Passage {
  from: number;
  to: number | null;
  how: 'chosen' | 'random';
}

/** Moves a card that the viewer may not have seen, and returns what the viewer knows it to be. */
export function moveCard(game: Draft, card: Card | undefined, { from, to, how }: Passage): Slot {
  const hand = handOf(game, from);
  const rest = without(hand, card);
  if (card) noteShown(game, from, card);
  else noteUnseenMove(game, from, to, how);
  setHand(game, from, () => rest);
  const slot = card ?? hand.reduce((sure, held) => (sure === held ? sure : null));
  if (to !== null) addCard(game, to, slot);
  return slot;
}

export function discardCards(game: Draft, seat: number, cards: readonly Card[]): void {
  for (const card of cards) noteShown(game, seat, card);
  setHand(game, seat, (hand) => cards.reduce(without, hand));
  game.discard = [...game.discard, ...cards];
}

/** The seat is no longer asked, and the prompt stays open for the others. */
export function markAnswered(game: Draft, seat: number): void {
  const { prompt } = game;
  if (!prompt) return;
  game.prompt = { ...prompt, seats: prompt.seats.filter((asked) => asked !== seat) };
  if (prompt.seats.includes(seat)) game.answered = [...game.answered, seat];
  if (prompt.kind === 'clairvoyance') game.consulted = [...game.consulted, seat];
}
