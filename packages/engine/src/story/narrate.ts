import {
  type Annotation,
  type AnnotationOf,
  asHidden,
  type BlanksOf,
  type Card,
  type EventOf,
  type EventType,
  isFaceUp,
  isKitten,
  KITTEN,
  type Line,
  type LineKey,
  type Term,
  type UnchainedEvent,
} from '@ninelives/events';
import { pendingStep } from '../rules/actions.ts';
import { type Game, isNoped } from '../state/game.ts';
import { isMove } from './actions.ts';

/** In place of a term, a plain number is a seat and a plain string is a card. */
type Filling = Term | Card | number;

/** A key with a filling for each blank of its sentence. */
type Told = { [Key in LineKey]: [Key, Record<BlanksOf<Key>, Filling> & Record<string, Filling>] }[LineKey];

const number = (value: number): Term => ({ number: value });

export const playersTerm = (game: Game, seats: readonly number[]): Term => ({
  players: seats.map((seat) => ({ seat, name: game.seats[seat]?.name ?? '?' })),
});

function played({ seat, cards, effect, target, name }: EventOf<'played'>): Told {
  const [card = KITTEN] = cards;
  if (cards.length === 1) {
    if (card === effect)
      return target === undefined ? ['played', { seat, card }] : ['playedOn', { seat, card, target }];
    const copy = { seat, card, effect: effect as Card };
    return target === undefined ? ['cloned', copy] : ['clonedOn', { ...copy, target }];
  }
  const all = { seat, card, cards: { cards } };
  if (target === undefined) return ['playedFive', { ...all, name: name ?? card }];
  const alike = cards.every((other) => other === card);
  if (name === undefined) return [alike ? 'playedPair' : 'playedMixedPair', { ...all, target }];
  return [alike ? 'playedTriple' : 'playedMixedTriple', { ...all, target, name }];
}

function drew({ seat, card, depth, from }: EventOf<'drew'>): Told {
  if (from === 'bottom') {
    if (!card) return ['drewBottomUnseen', { seat }];
    return [isKitten(card) ? 'drewBottomKitten' : 'drewBottom', { seat, card }];
  }
  if (!card) return ['drewUnseen', { seat }];
  if (depth !== undefined) return [depth === 0 ? 'dugAndKept' : 'dugDeeper', { seat, card }];
  if (isFaceUp(card)) return ['drewFaceUp', { seat, card }];
  return [isKitten(card) ? 'drewKitten' : 'drew', { seat, card }];
}

function hid({ seat, positions }: EventOf<'hid'>, { kittens, toHide, drawPile }: Game): Told {
  const [first, second] = positions ?? [];
  if (kittens === 1 && toHide.map(asHidden).some(isFaceUp)) {
    return first === undefined ? ['hidFaceUpUnseen', { seat }] : ['hidFaceUp', { seat, place: number(first + 1) }];
  }
  if (first === undefined) return [kittens > 1 ? 'hidTwoUnseen' : 'hidUnseen', { seat }];
  if (second !== undefined) {
    // The second kitten pushes the first one down if it goes in above it.
    const [upper, lower] = second <= first ? [second, first + 1] : [first, second];
    return ['hidTwo', { seat, upper: number(upper + 1), lower: number(lower + 1) }];
  }
  if (first === 0) return ['hidOnTop', { seat }];
  return kittens > 0 && first === drawPile.length ? ['hidAtBottom', { seat }] : ['hid', { seat, count: number(first) }];
}

function advanced({ seat, owed, attacked }: EventOf<'advanced'>, before: Game): Told {
  const { turn } = before;
  const count = number(owed);
  const withoutDrawing = pendingStep(before, 'end-turn') !== undefined;
  if (seat === turn) return [withoutDrawing ? 'skippedOne' : 'stillOwes', { seat, count }];
  if (attacked) return ['attacked', { seat, count }];
  return withoutDrawing ? ['skipped', { seat: turn, target: seat }] : ['advanced', { seat }];
}

/** Events are what cards are made of, so no sentence belongs to one card. */
const TELLERS: { [Type in EventType]: (event: EventOf<Type>, before: Game) => Told } = {
  created: ({ seats }) => ['created', { size: number(seats) }],
  joined: ({ seat, name, player }) => [
    player === null ? 'botJoined' : 'joined',
    { guest: { players: [{ seat, name }] } },
  ],
  unseated: ({ seat }) => ['unseated', { guest: seat }],
  dealt: ({ turn: seat, putAway }) =>
    putAway?.length ? ['dealtShort', { seat, size: number(putAway.length) }] : ['dealt', { seat }],
  asked: ({ kind, seats, top }, game) =>
    top
      ? ['showsOnTop', { card: top }]
      : [`asked-${kind}`, { seats: playersTerm(game, seats), count: number(seats.length) }],
  extended: () => ['extended', {}],
  played,
  noped({ seat }, { pending, lastPlayer }) {
    const key = !pending?.nopes ? 'noped' : isNoped(pending) ? 'nopedToYes' : 'nopedToNo';
    return [key, { seat, target: lastPlayer, card: 'nope' }];
  },
  passed: ({ seat }) => ['passed', { seat }],
  foiled({ seat }, { pending }) {
    const [card, another] = pending?.cards ?? [];
    if (!card) return ['foiled', { seat }];
    return another ? ['foiledCombo', { seat }] : ['foiledCard', { seat, card }];
  },
  missed: ({ seat }, { pending }) =>
    pending?.name && pending.target !== null
      ? ['missedNamed', { seat, target: pending.target, card: pending.name }]
      : ['missed', { seat }],
  foresaw: ({ seat, cards }) => (cards?.length ? ['foresaw', { seat, cards: { cards } }] : ['foresawUnseen', { seat }]),
  altered: ({ seat }) => ['altered', { seat }],
  reversed: ({ seat }) => ['reversed', { seat }],
  shuffled: () => ['shuffled', {}],
  gave: ({ seat, target, card }) => (card ? ['gave', { seat, target, card }] : ['gaveUnseen', { seat, target }]),
  buried: ({ seat, card }) => (card ? ['buried', { seat, card }] : ['buriedUnseen', { seat }]),
  stole: ({ seat, target, card }) => (card ? ['stole', { seat, target, card }] : ['stoleUnseen', { seat, target }]),
  took: ({ seat, target, card }) => ['took', { seat, target, card }],
  retrieved: ({ seat, card }) => ['retrieved', { seat, card }],
  dug: ({ seat, card }) => (card ? ['dug', { seat, card }] : ['dugUnseen', { seat }]),
  drew,
  defused: ({ seat, card }) => ['defused', { seat, card }],
  revived: ({ seat, reviver }) => ['revived', { seat: reviver, target: seat }],
  watched: ({ seat }) => ['watched', { seat }],
  hid,
  exploded: ({ seat, kitten }) => [isFaceUp(kitten) ? 'imploded' : 'exploded', { seat }],
  advanced,
  departed: ({ seat, reason }) => [`departed-${reason}`, { seat }],
  returned: ({ seat }) => ['returned', { seat }],
  won: ({ seat }) => ['won', { seat }],
  cancelled: ({ reason }) => [`cancelled-${reason}`, {}],
  sealed: () => ['sealed', {}],
};

export const annotationAt = <Type extends Annotation['type']>(
  annotations: readonly Annotation[],
  type: Type,
  seq: number,
) => annotations.find((found): found is AnnotationOf<Type> => found.type === type && found.seq === seq);

/** The log has one event for several things, such as leaving and being removed. Its annotations tell them apart. */
function inTruth(event: UnchainedEvent, before: Game, annotations: readonly Annotation[]): Told | undefined {
  if (event.type === 'departed') {
    const reason = annotationAt(annotations, 'replaced', event.seq)?.reason;
    return reason && [`replaced-${reason}`, { seat: event.seat }];
  }
  if (event.type === 'unseated') {
    const reason = annotationAt(annotations, 'unseated', event.seq)?.reason;
    return reason && [`unseated-${reason}`, { guest: event.seat }];
  }
  if (event.type === 'extended') {
    const wasPaused = annotations.some(({ type, at }) => type === 'paused' && at >= before.askedAt && at <= event.at);
    return wasPaused ? ['resumed', {}] : undefined;
  }
  return event.type === 'won' && annotations.some(({ type }) => type === 'ended') ? ['endedEarly', {}] : undefined;
}

function standInFor(event: UnchainedEvent, before: Game): Line['standIn'] {
  if (!isMove(event) || event.by === 'player') return null;
  // A seat that was always a bot's has no player to stand in for.
  return event.by === 'bot' && before.seats[event.seat]?.player === null ? null : event.by;
}

/** The sentence for an event. Of `before` it reads only public facts, so it tells no more than the event does. */
export function narrate(event: UnchainedEvent, before: Game, annotations: readonly Annotation[] = []): Line {
  const tell = TELLERS[event.type] as (event: UnchainedEvent, before: Game) => Told;
  const [key, fillings] = inTruth(event, before, annotations) ?? tell(event, before);
  const termOf = (filling: Filling): Term =>
    typeof filling === 'number'
      ? playersTerm(before, [filling])
      : typeof filling === 'string'
        ? { cards: [filling] }
        : filling;
  const terms = Object.fromEntries(Object.entries(fillings).map(([blank, filling]) => [blank, termOf(filling)]));
  return { key, terms, standIn: standInFor(event, before) };
}
