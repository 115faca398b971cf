import type { Game } from '@ninelives/engine';
import { isKitten, type Slot, type UnchainedEvent } from '@ninelives/events';

/** The `data-place` of a part of the table. */
export type Place = 'draw' | 'discard' | 'kittens' | 'centre' | `hand-${number}` | `seat-${number}`;

export type BurstKind =
  | 'boom'
  | 'ghost'
  | 'revived'
  | 'glitter'
  | 'saved'
  | 'nope'
  | 'foiled'
  | 'missed'
  | 'claws'
  | 'shuffle'
  | 'reversed'
  | 'win';

/** Something to animate, `delay` milliseconds after its events arrive. */
export type Cue = { delay: number } & (
  | { kind: 'flight'; card: Slot; from: Place; to: Place }
  | { kind: BurstKind; at: Place }
);

type Before = Pick<Game, 'turn' | 'toHide' | 'laidOut'>;

const STAGGER_MS = 90;
const AFTER_BOOM_MS = 1300;

const fly = (cards: readonly (Slot | undefined)[], from: Place, to: Place, delay = 0): Cue[] =>
  cards.map((card = null, index) => ({ kind: 'flight', card, from, to, delay: delay + index * STAGGER_MS }));

const burst = (kind: BurstKind, at: Place, delay = 0): Cue[] => [{ kind, at, delay }];

function cuesOfEvent(event: UnchainedEvent, before: Before): Cue[] {
  const hand = (seat: number): Place => `hand-${seat}`;
  switch (event.type) {
    case 'dealt':
      return event.hands.flatMap((cards, seat) => fly(cards, 'draw', hand(seat), seat * 30));
    case 'played':
      return fly(event.cards, hand(event.seat), 'discard');
    case 'noped':
      return [...fly(['nope'], hand(event.seat), 'discard'), ...burst('nope', 'discard', 250)];
    case 'foiled':
      return burst('foiled', 'discard');
    case 'missed':
      return burst('missed', 'discard');
    case 'reversed':
      return burst('reversed', 'centre');
    case 'shuffled':
      return burst('shuffle', 'draw');
    case 'gave':
      return fly([event.card], hand(event.seat), hand(event.target));
    case 'stole':
    case 'took':
      return fly([event.card], hand(event.target), hand(event.seat));
    case 'buried':
      return fly([event.card], hand(event.seat), 'draw');
    case 'retrieved':
      return fly([event.card], 'discard', hand(event.seat));
    case 'drew':
      return fly([event.card], 'draw', isKitten(event.card) ? 'kittens' : hand(event.seat));
    case 'defused':
      return [...fly([event.card], hand(event.seat), 'discard'), ...burst('saved', 'centre', 250)];
    case 'revived':
      return [
        ...burst('revived', 'centre', 250),
        ...burst('glitter', `seat-${event.seat}`, 250),
        ...fly([before.laidOut.find(({ seat }) => seat === event.seat)?.card], `seat-${event.seat}`, 'kittens', 400),
      ];
    case 'hid':
      return fly(before.toHide, 'centre', 'draw');
    case 'exploded':
      return [...burst('boom', 'centre'), ...burst('ghost', `seat-${event.seat}`, 450)];
    case 'advanced':
      return event.attacked && event.seat !== before.turn ? burst('claws', `seat-${event.seat}`) : [];
    case 'won':
      return burst('win', 'centre', AFTER_BOOM_MS);
    default:
      return [];
  }
}

export function cuesOf(events: readonly UnchainedEvent[], before: Before): Cue[] {
  const cues = events.flatMap((event) => cuesOfEvent(event, before));
  // The two would play on the same spot, and the revival is the bigger news.
  return cues.some(({ kind }) => kind === 'revived') ? cues.filter(({ kind }) => kind !== 'saved') : cues;
}
