import { type Card, KITTEN } from '@ninelives/events';
import { cardsInPlay } from '../editions/deal.ts';
import { rulesetOf } from '../editions/ruleset.ts';
import { countOf } from '../state/seats.ts';
import type { Situation } from './situation.ts';

/** How many of each card a hand is expected to hold. */
export type ExpectedHand = ReadonlyMap<Card, number>;

function tally(counts: Map<Card, number>, cards: readonly Card[], each: number): Map<Card, number> {
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + each);
  return counts;
}

function unseenCards({ view }: Situation): Map<Card, number> {
  const unseen = tally(new Map(), cardsInPlay(rulesetOf(view), view.seats.length), 1);
  const seen = [...view.discard, ...view.known.map(({ card }) => card), ...view.seats.flatMap(({ known }) => known)];
  tally(unseen, seen, -1).delete(KITTEN);
  return unseen;
}

/** Each rival was dealt a saver. A view does not say who spent those in the discard pile, so all share them. */
function dealtSaversLeft({ view, saver, rivals, hand }: Situation, unseenSavers: number): number {
  const ownSpent = hand.includes(saver) ? 0 : 1;
  const spentByRivals = Math.max(0, countOf(view.discard, saver) - ownSpent);
  return Math.min(unseenSavers, Math.max(0, rivals.length - spentByRivals));
}

/** Counts the cards once, and then tells what any rival is likely to hold. */
export function countCards(situation: Situation): (seat: number) => ExpectedHand {
  const { view, saver, rivals } = situation;
  const unseen = unseenCards(situation);
  const dealtSavers = dealtSaversLeft(situation, unseen.get(saver) ?? 0);
  tally(unseen, [saver], -dealtSavers);
  const unseenTotal = [...unseen.values()].reduce((sum, count) => sum + count, 0);

  return (seat) => {
    const { known = [], cards = 0 } = view.seats[seat] ?? {};
    const dealtSaver = Math.min(cards - known.length, dealtSavers / rivals.length);
    const share = unseenTotal > 0 ? (cards - known.length - dealtSaver) / unseenTotal : 0;
    const expected = new Map([...unseen].map(([card, count]) => [card, count * share]));
    return tally(tally(expected, known, 1), [saver], dealtSaver);
  };
}
