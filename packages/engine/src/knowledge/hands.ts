// What a viewer can say of the cards that it has not seen, and of the hands that hold some of them.
import { type Card, isKitten, KITTEN, type Slot } from '@ninelives/events';
import { cardsInPlay } from '../editions/deal.ts';
import { type Game, ImpossibleEvent } from '../state/game.ts';
import { kittensInPile } from '../state/kittens.ts';
import { countOf, handOf } from '../state/seats.ts';
import { hunchOf } from './savers.ts';

export const unseenIn = (slots: readonly Slot[]): number =>
  slots.reduce((count, slot) => (slot === null ? count + 1 : count), 0);

export function lessCards(cards: readonly Card[], gone: readonly Slot[]): Card[] {
  const left = [...cards];
  for (const card of gone) if (card && left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

export interface Unseen {
  /** The kittens of the pile whose places are not certain. */
  kittens: Card[];
  /** Kittens that five different cards took out of the discard pile, and that have since changed hands unseen. */
  tameKittens: number;
  savers: number;
  others: Card[];
}

export function unseenCards(known: Game): Unseen {
  const { ruleset, drawPile, discard, dead, laidOut, putAway } = known;
  const held = known.hands.flat();
  const safeCards = cardsInPlay(ruleset, known.seats.length).filter((card) => !isKitten(card));
  const safe = lessCards(safeCards, [...discard, ...held, ...drawPile, ...putAway]);
  const kittens = lessCards(kittensInPile(known), drawPile);
  const tameKittens = dead.length - laidOut.length - countOf([...discard, ...held], KITTEN);
  if (safe.length + kittens.length + tameKittens < unseenIn([...held, ...drawPile, ...putAway])) {
    throw new ImpossibleEvent('the cards do not add up to a deck');
  }
  const others = safe.filter((card) => card !== ruleset.saver);
  return { kittens, tameKittens, savers: safe.length - others.length, others };
}

/** Other cards get played while a saver is held, so a card that is still in a hand is this much likelier to be one. */
const HOARDING = 1.5;

/** Where the unseen savers are likely to be. */
export interface SaverOdds {
  /** By seat: how many it should hold of those that were in a hand. */
  kept: number[];
  /** By seat: its share of each other saver, against 1 for every unseen safe card that is in no hand. */
  shares: number[];
}

export function saverOdds(known: Game, savers: number): SaverOdds {
  const room = known.hands.map(unseenIn);
  const claimed = room.map((unseen, seat) => Math.min(hunchOf(known, seat).kept, unseen));
  const total = claimed.reduce((sum, count) => sum + count, 0);
  const kept = claimed.map((count) => (total > savers ? (count * savers) / total : count));
  const shares = room.map((unseen, seat) =>
    Math.min(hunchOf(known, seat).tries, HOARDING * (unseen - (kept[seat] ?? 0))),
  );
  return { kept, shares };
}

/** How many of each card a hand is expected to hold. */
export type ExpectedHand = ReadonlyMap<Card, number>;

/** Counts the cards once, and then tells what any seat is likely to hold. */
export function expectedHands(known: Game): (seat: number) => ExpectedHand {
  const { tameKittens, savers, others } = unseenCards(known);
  const { kept, shares } = saverOdds(known, savers);
  const spares = kept.reduce((left, count) => left - count, savers);
  const inNoHand = savers + others.length + tameKittens - unseenIn(known.hands.flat());
  const allShares = shares.reduce((sum, share) => sum + share, inNoHand);

  return (seat) => {
    const hand = handOf(known, seat);
    const unseen = unseenIn(hand);
    const spare = allShares > 0 ? (spares * (shares[seat] ?? 0)) / allShares : 0;
    const saversHeld = Math.min(unseen, (kept[seat] ?? 0) + spare);
    const expected = new Map<Card, number>([[known.ruleset.saver, saversHeld]]);
    const add = (card: Card, count: number) => expected.set(card, (expected.get(card) ?? 0) + count);
    for (const card of others) add(card, (unseen - saversHeld) / others.length);
    for (const slot of hand) if (slot) add(slot, 1);
    return expected;
  };
}
