import { type Card, isAction, isCat, isSaver, type MoveOf } from '@ninelives/events';
import { isWild } from '../cards/combos.ts';
import { EFFECTS, hasTag } from '../cards/index.ts';
import { pick, type Random } from '../chance/random.ts';
import { type ExpectedHand, expectedHands } from '../knowledge/hands.ts';
import { PROMPTS } from '../prompts/index.ts';
import { checkMove } from '../rules/moves.ts';
import { countOf, handOf } from '../state/seats.ts';
import type { Situation } from './situation.ts';
import { bestOf, cheapestFive, totalWorth, worthOf } from './worth.ts';

type Play = MoveOf<'play'>;

/** A play that takes cards, and what it should bring in beyond the cards that it costs. */
interface Steal {
  move: Play;
  gain: number;
}

/** Whether a card makes every living rival give one to a third seat. */
export const feeds = (card: Card): boolean =>
  isAction(card) && EFFECTS[card].steps.some((step) => step.do === 'collect' && step.to === 'target');

const takesAlone = (card: Card) => hasTag(card, 'steal') || feeds(card);
const isFavor = ({ cards }: Play) => cards.length === 1 && hasTag(cards[0], 'steal');
const isFeeding = ({ cards }: Play) => cards.length === 1 && cards.every(feeds);
const isSteal = (play: Play) => isFavor(play) || isFeeding(play) || play.cards.length === 2 || play.cards.length === 3;

/** The legal steals that these cards of the hand can make. */
const stealsWith = ({ known, seat }: Situation, cards: readonly Card[]) =>
  PROMPTS.turn
    .candidates(known, cards)
    .filter((move): move is Play => move.type === 'play' && isSteal(move) && checkMove(known, seat, move) === null);

/** A card taken is also a card that a rival loses, which matters more the fewer rivals there are. */
export const swingOf = ({ rivals }: Situation, worth: number): number => worth * (1 + 1 / Math.max(rivals.length, 1));

export const averageWorth = (hand: ExpectedHand, cards: number): number =>
  [...hand].reduce((sum, [card, count]) => sum + count * worthOf(card), 0) / cards;

const CAST_OFF = 2;

/** Whoever chooses what to give gives its worst, which is only worth much if the hand is small. */
const worstWorth = (hand: ExpectedHand, cards: number) => Math.max(CAST_OFF, averageWorth(hand, cards) / cards);

/** The card that is best to ask a hand for. */
export const bestDemand = (hand: ExpectedHand): Card | undefined =>
  bestOf([...hand.keys()], (card) => Math.min(1, hand.get(card) ?? 0) * worthOf(card));

function weigh(situation: Situation, play: Play, expected: (seat: number) => ExpectedHand): Steal {
  const { known, rivals } = situation;
  const sizeOf = (seat: number) => Math.max(handOf(known, seat).length, 1);
  const taking = (move: Play, worth: number) => ({ move, gain: swingOf(situation, worth) - totalWorth(move.cards) });
  const target = play.target ?? 0;

  if (isFeeding(play)) {
    const lost = rivals.reduce((sum, rival) => sum + worstWorth(expected(rival), sizeOf(rival)), 0);
    return { move: play, gain: lost / rivals.length - totalWorth(play.cards) };
  }
  const hand = expected(target);
  if (isFavor(play)) return taking(play, worstWorth(hand, sizeOf(target)));
  if (play.cards.length === 2) return taking(play, averageWorth(hand, sizeOf(target)));
  const name = bestDemand(hand) ?? known.ruleset.saver;
  return taking({ ...play, name }, Math.min(1, hand.get(name) ?? 0) * worthOf(name));
}

/** The five different cards that are missed least, for the best card of the discard pile. */
export function bestFive({ known, hand, seat }: Pick<Situation, 'known' | 'hand' | 'seat'>): Steal[] {
  if (!known.ruleset.fiveDifferent || hand.length < 5) return [];
  const move = { type: 'play', cards: cheapestFive(hand), name: bestOf(known.discard, worthOf) } as const;
  if (!move.name || checkMove(known, seat, move)) return [];
  return [{ move, gain: worthOf(move.name) - totalWorth(move.cards) }];
}

/** A cheap card played now cannot be stolen later, so a slight loss is no reason to wait. */
const LEAST_GAIN = -0.5;

/** The best steal by a count of the cards. A bot with nothing to lose takes it at any price. */
export function countedSteal(situation: Situation, atAnyPrice = false): Play | undefined {
  const plays = stealsWith(
    situation,
    situation.hand.filter((card) => !isSaver(card)),
  );
  const expected = plays.length > 0 ? expectedHands(situation.known) : undefined;
  const weighed = expected ? plays.map((play) => weigh(situation, play, expected)) : [];
  const sound = [...weighed, ...bestFive(situation)].filter(({ gain }) => atAnyPrice || gain > LEAST_GAIN);
  // A Favor goes first: it clears a poor card out of the way of a pair, and may complete a triple.
  const favors = sound.filter(({ move }) => isFavor(move));
  return bestOf(favors.length > 0 ? favors : sound, ({ gain }) => gain)?.move;
}

/** Steals whenever cats or a Favor allow, by the biggest combo, and buys back a saver if it has none. */
export function plainSteal(situation: Situation, random: Random): Play | undefined {
  const { known, hand } = situation;
  const { saver } = known.ruleset;
  const [rescue] = !hand.includes(saver) && known.discard.includes(saver) ? bestFive(situation) : [];
  if (rescue) return rescue.move;
  const hasMatch = (card: Card) => countOf(hand, card) > 1 || hand.some((other) => isCat(other) && isWild(other));
  const spare = hand.filter((card) => (isCat(card) ? hasMatch(card) : takesAlone(card)));
  if (spare.length === 0) return undefined;
  const cheap = stealsWith(situation, spare).filter(({ cards }) => cards.length === 1 || cards.every(isCat));
  const size = Math.max(...cheap.map(({ cards }) => cards.length));
  const biggest = cheap.filter(({ cards }) => cards.length === size);
  return biggest.length > 0 ? pick(biggest, random) : undefined;
}
