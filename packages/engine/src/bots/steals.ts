import type { Card, MoveOf } from '@ninelives/events';
import { pick, type Random } from '../chance/random.ts';
import { countCards, type ExpectedHand } from './counting.ts';
import type { Situation } from './situation.ts';
import { bestOf, isCat, totalWorth, worthOf } from './worth.ts';

type Play = MoveOf<'play'>;

/** A play that takes cards, and what it should bring in beyond the cards that it costs. */
interface Steal {
  move: Play;
  gain: number;
}

const isFavor = ({ cards }: Play) => cards.length === 1 && cards[0] === 'favor';
const isFeeding = ({ cards }: Play) => cards.length === 1 && cards[0] === 'feed-the-dead';
const isSteal = (play: Play) => isFavor(play) || isFeeding(play) || play.cards.length > 1;

const stealsOpenTo = ({ view, saver }: Situation) =>
  view.legal.filter((move): move is Play => move.type === 'play' && isSteal(move) && !move.cards.includes(saver));

/** A card taken is also a card that a rival loses, which matters more the fewer rivals there are. */
export const swingOf = ({ rivals }: Situation, worth: number): number => worth * (1 + 1 / Math.max(rivals.length, 1));

const averageWorth = (hand: ExpectedHand, cards: number) =>
  [...hand].reduce((sum, [card, count]) => sum + count * worthOf(card), 0) / cards;

const CAST_OFF = 2;

/** Whoever chooses what to give gives its worst, which is only worth much if the hand is small. */
const worstWorth = (hand: ExpectedHand, cards: number) => Math.max(CAST_OFF, averageWorth(hand, cards) / cards);

function weigh(situation: Situation, play: Play, handOf: (seat: number) => ExpectedHand): Steal {
  const { view, rivals } = situation;
  const sizeOf = (seat: number) => Math.max(view.seats[seat]?.cards ?? 0, 1);
  const taking = (move: Play, worth: number) => ({ move, gain: swingOf(situation, worth) - totalWorth(move.cards) });
  const target = play.target ?? 0;

  if (isFeeding(play)) {
    const lost = rivals.reduce((sum, rival) => sum + worstWorth(handOf(rival), sizeOf(rival)), 0);
    return { move: play, gain: lost / rivals.length - totalWorth(play.cards) };
  }
  const hand = handOf(target);
  if (isFavor(play)) return taking(play, worstWorth(hand, sizeOf(target)));
  if (play.cards.length === 2) return taking(play, averageWorth(hand, sizeOf(target)));
  const promise = (card: Card) => Math.min(1, hand.get(card) ?? 0) * worthOf(card);
  const name = bestOf([...hand.keys()], promise) ?? situation.saver;
  return taking({ ...play, name }, promise(name));
}

/** The view offers one sample of five different cards; this picks the five that are missed least. */
function bestFive({ view, hand }: Situation): Steal[] {
  const name = bestOf(view.discard, worthOf);
  if (!name || !view.legal.some((move) => move.type === 'play' && move.cards.length === 5)) return [];
  const cards = [...new Set(hand)].sort((one, other) => worthOf(one) - worthOf(other)).slice(0, 5);
  return [{ move: { type: 'play', cards, name }, gain: worthOf(name) - totalWorth(cards) }];
}

/** A cheap card played now cannot be stolen later, so a slight loss is no reason to wait. */
const LEAST_GAIN = -0.5;

/** The best steal by a count of the cards. A bot with nothing to lose takes it at any price. */
export function countedSteal(situation: Situation, atAnyPrice = false): Play | undefined {
  const plays = stealsOpenTo(situation).filter(({ cards }) => cards.length < 5);
  const handOf = plays.length > 0 ? countCards(situation) : undefined;
  const weighed = handOf ? plays.map((play) => weigh(situation, play, handOf)) : [];
  const sound = [...weighed, ...bestFive(situation)].filter(({ gain }) => atAnyPrice || gain > LEAST_GAIN);
  // A Favor goes first: it clears a poor card out of the way of a pair, and may complete a triple.
  const favors = sound.filter(({ move }) => isFavor(move));
  return bestOf(favors.length > 0 ? favors : sound, ({ gain }) => gain)?.move;
}

/** Steals whenever cats or a Favor allow, by the biggest combo, and buys back a saver if it has none. */
export function plainSteal(situation: Situation, random: Random): Play | undefined {
  const rescue = bestFive(situation).find(({ move }) => move.name === situation.saver);
  if (rescue && situation.footing === 'unsaved') return rescue.move;
  const isCheap = ({ cards }: Play) => cards.length === 1 || (cards.length < 5 && cards.every(isCat));
  const cheap = stealsOpenTo(situation).filter(isCheap);
  const size = Math.max(...cheap.map(({ cards }) => cards.length));
  const biggest = cheap.filter(({ cards }) => cards.length === size);
  return biggest.length > 0 ? pick(biggest, random) : undefined;
}
