// The savers that a viewer has not seen are not just anywhere: each rival was dealt one, and keeps it if it can.
import { type Card, KITTEN, type UnchainedEvent } from '@ninelives/events';
import { cardsInPlay } from '../editions/deal.ts';
import type { Game } from '../state/game.ts';
import { countOf, editionOf, handOf, knownCards } from '../state/seats.ts';
import { kittensInPile } from './layouts.ts';

/** For one unseen saver, the chance that it lies in each place: the seats' hands and then the draw pile. */
export type Trace = readonly number[];

export const cardsInSight = (known: Game): Card[] => [
  ...known.discard,
  ...knownCards([...known.hands.flat(), ...known.drawPile]),
];

const pileOf = (game: Game) => game.seats.length;

const unseenSafeCards = (known: Game) =>
  known.drawPile.filter((slot) => slot === null || slot === KITTEN).length - kittensInPile(known);

function unseenSavers(known: Game): number {
  const edition = editionOf(known);
  return countOf(cardsInPlay(edition, known.seats.length), edition.saver) - countOf(cardsInSight(known), edition.saver);
}

const surelyIn = (game: Game, place: number): Trace => [...game.seats, null].map((_, other) => Number(other === place));

function normalised(weights: readonly number[]): Trace {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

function dealtTraces(known: Game): Trace[] {
  const dealt = known.hands.flatMap((hand, seat) => (hand.includes(null) ? [surelyIn(known, seat)] : []));
  const room = known.hands.map((hand) =>
    hand.includes(null) && editionOf(known).sparesBeforeDeal ? hand.length - 1 : 0,
  );
  const spare = normalised([...room, unseenSafeCards(known)]);
  return [...dealt, ...Array.from({ length: unseenSavers(known) - dealt.length }, () => spare)];
}

/** Where the cards lay that an event shows, or makes uncertain. */
function placeTouched(event: UnchainedEvent, game: Game): number {
  if (event.type === 'stole' || event.type === 'took') return event.target;
  const isOfPile = ['drew', 'foresaw', 'dug', 'hid'].includes(event.type);
  return !isOfPile && 'seat' in event ? event.seat : pileOf(game);
}

/** A saver that comes into sight is the one likeliest to have lain there. One that drops out of sight is traced. */
function recounted(traces: readonly Trace[], known: Game, place: number): readonly Trace[] {
  const wanted = unseenSavers(known);
  if (wanted === traces.length) return traces;
  const kept = traces.toSorted((one, other) => (one[place] ?? 0) - (other[place] ?? 0));
  return Array.from({ length: wanted }, (_, index) => kept[index] ?? surelyIn(known, place));
}

function moved(trace: Trace, from: number, to: number, share: number): Trace {
  const chance = (trace[from] ?? 0) * share;
  return trace.map((here, place) => (place === from ? here - chance : place === to ? here + chance : here));
}

const scaled = (trace: Trace, place: number, factor: number) =>
  normalised(trace.with(place, (trace[place] ?? 0) * factor));

function followed(trace: Trace, event: UnchainedEvent, before: Game, after: Game): Trace {
  const pile = pileOf(before);
  const afterLooking = () => scaled(trace, pile, unseenSafeCards(after) / Math.max(unseenSafeCards(before), 1));
  switch (event.type) {
    case 'drew':
      if (event.card) return afterLooking();
      if (handOf(after, event.seat).at(-1)) return trace;
      return moved(trace, pile, event.seat, 1 / Math.max(unseenSafeCards(before), 1));
    case 'foresaw':
    case 'dug':
      return afterLooking();
    case 'stole':
      return event.card ? trace : moved(trace, event.target, event.seat, 1 / handOf(before, event.target).length);
    case 'gave':
    case 'buried':
      if (event.card || handOf(after, event.seat).length > 0) return trace;
      return moved(trace, event.seat, event.type === 'gave' ? event.target : pile, 1);
    case 'exploded':
      return scaled(trace, event.seat, 0);
    case 'missed':
      return before.pending?.name === editionOf(before).saver ? scaled(trace, before.pending.target ?? pile, 0) : trace;
    default:
      return trace;
  }
}

/** Folds in one event as the viewer received it. Each saver is followed by itself, which is close but not exact. */
export function evolveTraces(traces: readonly Trace[], event: UnchainedEvent, before: Game, after: Game) {
  if (event.type === 'dealt') return dealtTraces(after);
  if (before.status !== 'playing') return traces;
  return recounted(traces, after, placeTouched(event, after)).map((trace) => followed(trace, event, before, after));
}
