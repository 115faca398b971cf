// Deals the cards that a viewer has not seen again, by their chances.
import { type Card, IMPLODING, KITTEN, type Slot } from '@ninelives/events';
import { pick, type Random, shuffled } from '../chance/random.ts';
import type { Game } from '../state/game.ts';
import { layoutsOf } from './chances.ts';
import { type SaverOdds, saverOdds, unseenCards, unseenIn } from './hands.ts';
import { asMark, isRun, type Layout, type Mark, marksKitten, single, type Weighted } from './layouts.ts';

export type Deal = Pick<Game, 'hands' | 'drawPile' | 'putAway'>;

/**
 * The caller says whether one chosen card is a kitten, and is overruled only if that cannot be. So it can ask for just
 * the right share of kittens, which a few dozen random deals would not have.
 */
export type Dealer = (random: Random, isKitten: boolean) => Deal;

const FINENESS = 2 ** 30;
const fraction = (random: Random): number => (random.below(FINENESS) + 0.5) / FINENESS;

const sumOf = (weights: readonly number[]) => weights.reduce((sum, weight) => sum + weight, 0);

function weightedIndex(weights: readonly number[], random: Random): number {
  let rest = fraction(random) * sumOf(weights);
  for (const [index, weight] of weights.entries()) {
    rest -= weight;
    if (rest < 0) return index;
  }
  return weights.findLastIndex((weight) => weight > 0);
}

function marksOf(layout: Layout, random: Random): Mark[] {
  const marks: Mark[] = [];
  for (const part of layout) {
    if (!isRun(part)) marks.push(part);
    else {
      for (let { size, kittens, imploding } = part; size > 0; size--) {
        const roll = random.below(size);
        marks.push(roll < kittens ? KITTEN : roll < kittens + imploding ? IMPLODING : 'safe');
        if (roll < kittens) kittens--;
        else if (roll < kittens + imploding) imploding--;
      }
    }
  }
  return marks;
}

function takeOut(cards: Card[], mark: Mark): Slot {
  const index = cards.findIndex((card) => asMark(card) === mark);
  return index === -1 ? null : (cards.splice(index, 1)[0] ?? null);
}

function putIn(slots: Slot[], card: Card, random: Random): void {
  const free = [...slots.keys()].filter((index) => slots[index] === null);
  if (free.length > 0) slots[pick(free, random)] = card;
}

/** Takes out of `kittens` and `safe` the cards that the marks call for. What is certain stays, whatever they say. */
function markedPile(certain: readonly Slot[], marks: readonly Mark[], kittens: Card[], safe: Card[], random: Random) {
  const pile = certain.map((slot, depth) => {
    const mark = marks[depth] ?? 'safe';
    return slot ?? (mark === 'safe' ? null : takeOut(marksKitten(mark) ? kittens : safe, mark));
  });
  for (const kitten of kittens) putIn(pile, kitten, random);
  return pile;
}

/** Keeps a card placeable when every place that it was likely to be in is full. */
const OFF_CHANCE = 1e-6;

/** `places` are the hands, and then the lists that are no hand. */
function placeSavers(saver: Card, count: number, places: Slot[][], { kept, shares }: SaverOdds, random: Random): void {
  let left = count;
  // One roll rounds every seat's share, so that the savers in hands add up.
  let due = fraction(random);
  for (const [seat, share] of kept.entries()) {
    const hand = places[seat] ?? [];
    for (due += share; due >= 1; due--) if (left > 0 && hand.includes(null) && left--) hand[hand.indexOf(null)] = saver;
  }
  for (; left > 0; left--) {
    const weights = places.map((slots, seat) =>
      slots.includes(null) ? (shares[seat] ?? unseenIn(slots)) + OFF_CHANCE : 0,
    );
    putIn(places[weightedIndex(weights, random)] ?? [], saver, random);
  }
}

function byCardAt(layouts: readonly Weighted[], depth: number) {
  const group = () => ({ layouts: [] as Layout[], weights: [] as number[] });
  const [kitten, safe] = [group(), group()];
  for (const { layout, weight } of layouts) {
    single(layout, depth, (above, mark, below, chance) => {
      const { layouts: alike, weights } = marksKitten(mark) ? kitten : safe;
      alike.push([...above, mark, ...below]);
      weights.push(weight * chance);
    });
  }
  return { kitten, safe };
}

export function dealerFor(known: Game, depth = 0): Dealer {
  const { saver } = known.ruleset;
  const unseen = unseenCards(known);
  const odds = saverOdds(known, unseen.savers);
  const { kitten, safe } = byCardAt(layoutsOf(known), depth);
  const safeCards = [...unseen.others, ...Array<Card>(unseen.savers).fill(saver)];

  return (random, isKitten) => {
    const { layouts, weights } = safe.layouts.length === 0 || (isKitten && kitten.layouts.length > 0) ? kitten : safe;
    const marks = marksOf(layouts[weightedIndex(weights, random)] ?? [], random);
    const left = [...safeCards];
    const drawPile = markedPile(known.drawPile, marks, [...unseen.kittens], left, random);
    const hands = known.hands.map((hand) => [...hand]);
    const putAway = [...known.putAway];
    const places = [...hands, drawPile, putAway];

    for (let tame = 0; tame < unseen.tameKittens; tame++) {
      putIn(hands[weightedIndex(hands.map(unseenIn), random)] ?? [], KITTEN, random);
    }
    const others = left.filter((card) => card !== saver);
    placeSavers(saver, left.length - others.length, places, odds, random);
    const rest = shuffled(others, random);
    for (const slots of places) for (let index = 0; index < slots.length; index++) slots[index] ??= rest.pop() ?? null;
    return { hands, drawPile, putAway };
  };
}
