import type { Game } from '@ninelives/engine';
import { type Card, type EventOf, type EventType, KITTEN, type UnchainedEvent } from '@ninelives/events';
import type { MessageKey } from '../i18n/messages.ts';
import type { en } from './messages/en.ts';

/** What fills a blank in a sentence. Lists are joined in the reader's language. */
type Term = { names: readonly string[] } | { cards: readonly Card[] } | { number: number };

/** A sentence in no language yet. A term called `count` also picks the plural form. */
export interface Line {
  key: MessageKey<typeof en>;
  terms: Record<string, Term>;
}

/** In place of a term, a plain number is a seat and a plain string is a card. */
type Blanks = Record<string, Term | Card | number | null | undefined>;
type Told = [Line['key'], Blanks?];

const number = (value: number): Term => ({ number: value });
const nameOf = (game: Game, seat: number) => game.seats[seat]?.name ?? '?';
const namesOf = (game: Game, seats: readonly number[]): Term => ({ names: seats.map((seat) => nameOf(game, seat)) });

function played({ seat, cards, effect, target, name }: EventOf<'played'>): Told {
  if (effect === 'five') return ['playedFive', { seat, cards: { cards }, name }];
  if (effect === 'pair' || effect === 'triple') {
    const card = cards.find((kind) => kind !== 'clone') ?? 'clone';
    const withClone = card !== 'clone' && cards.includes('clone');
    const blanks: Blanks = { seat, card, target, name, clone: 'clone' };
    if (effect === 'pair') return [withClone ? 'playedPairWithClone' : 'playedPair', blanks];
    return [withClone ? 'playedTripleWithClone' : 'playedTriple', blanks];
  }
  const blanks = { seat, card: cards[0], effect, target };
  if (cards[0] === 'clone') return [target === undefined ? 'cloned' : 'clonedOn', blanks];
  return [target === undefined ? 'played' : 'playedOn', blanks];
}

function drew({ seat, card, depth }: EventOf<'drew'>): Told {
  if (depth !== undefined && card) return [depth === 0 ? 'dugAndKept' : 'dugDeeper', { seat, card }];
  if (card === KITTEN) return ['drewKitten', { seat, card }];
  return [card ? 'drew' : 'drewUnseen', { seat, card }];
}

function hid({ seat, positions }: EventOf<'hid'>, { kittens, drawPile }: Game): Told {
  const [first, second] = positions ?? [];
  if (first === undefined) return [kittens > 1 ? 'hidTwoUnseen' : 'hidUnseen', { seat }];
  if (second !== undefined) {
    // The second kitten pushes the first one down if it goes in above it.
    const [upper, lower] = second <= first ? [second, first + 1] : [first, second];
    return ['hidTwo', { seat, upper: number(upper + 1), lower: number(lower + 1) }];
  }
  if (first === 0) return ['hidOnTop', { seat }];
  return kittens > 0 && first === drawPile.length ? ['hidAtBottom', { seat }] : ['hid', { seat, count: number(first) }];
}

function advanced({ seat, owed, attacked }: EventOf<'advanced'>, { turn, pending }: Game): Told {
  const blanks = { seat, count: number(owed), skipper: turn };
  const skipped = pending?.effect === 'skip' || pending?.effect === 'super-skip';
  if (seat === turn && attacked && pending?.effect.startsWith('attack') !== true)
    return [skipped ? 'skippedOne' : 'stillOwes', blanks];
  if (attacked) return ['attacked', blanks];
  return [skipped ? 'skipped' : 'advanced', blanks];
}

const TELLERS: { [Type in EventType]: (event: EventOf<Type>, before: Game) => Told } = {
  created: ({ seats }) => ['created', { seats: number(seats) }],
  joined: ({ name, player }) => [player === null ? 'botJoined' : 'joined', { seat: { names: [name] } }],
  unseated: ({ seat }) => ['unseated', { seat }],
  dealt: ({ turn }) => ['dealt', { seat: turn }],
  asked: ({ kind, seats }, game) => [`asked-${kind}`, { seats: namesOf(game, seats), count: number(seats.length) }],
  extended: () => ['extended'],
  played,
  noped({ seat }, { pending }) {
    const nopes = pending?.nopes ?? 0;
    return [nopes === 0 ? 'noped' : nopes % 2 === 1 ? 'nopedToYes' : 'nopedToNo', { seat, card: 'nope' }];
  },
  passed: ({ seat }) => ['passed', { seat }],
  foiled({ seat }, { pending }) {
    if (!pending) return ['foiled', { seat }];
    return pending.cards.length > 1 ? ['foiledCombo', { seat }] : ['foiledCard', { seat, card: pending.cards[0] }];
  },
  missed: ({ seat }, { pending }) =>
    pending?.name ? ['missedNamed', { seat, target: pending.target, card: pending.name }] : ['missed', { seat }],
  foresaw: ({ seat, cards }) => (cards?.length ? ['foresaw', { seat, cards: { cards } }] : ['foresawUnseen', { seat }]),
  shuffled: () => ['shuffled'],
  gave: ({ seat, target, card }) => [card ? 'gave' : 'gaveUnseen', { seat, target, card }],
  buried: ({ seat, card }) => [card ? 'buried' : 'buriedUnseen', { seat, card }],
  stole: ({ seat, target, card }) => [card ? 'stole' : 'stoleUnseen', { seat, target, card }],
  took: ({ seat, target, card }) => ['took', { seat, target, card }],
  retrieved: ({ seat, card }) => ['retrieved', { seat, card }],
  dug: ({ seat, card }) => [card ? 'dug' : 'dugUnseen', { seat, card }],
  drew,
  defused: ({ seat, card }) => ['defused', { seat, card }],
  revived: ({ seat, reviver }) => ['revived', { seat, reviver }],
  watched: ({ seat }) => ['watched', { seat }],
  hid,
  exploded: ({ seat }) => ['exploded', { seat }],
  advanced,
  departed: ({ seat, reason }) => [`departed-${reason}`, { seat }],
  returned: ({ seat }) => ['returned', { seat }],
  won: ({ seat }) => ['won', { seat }],
  cancelled: ({ reason }) => [`cancelled-${reason}`],
  sealed: () => ['sealed'],
};

/** The sentence for an event. Of `before` it reads only public facts, so it tells no more than the event does. */
export function tell(event: UnchainedEvent, before: Game): Line {
  const [key, blanks = {}] = (TELLERS[event.type] as (event: UnchainedEvent, before: Game) => Told)(event, before);
  const terms: Line['terms'] = {};
  for (const [blank, value] of Object.entries(blanks)) {
    if (typeof value === 'number') terms[blank] = namesOf(before, [value]);
    else if (typeof value === 'string') terms[blank] = { cards: [value] };
    else if (value) terms[blank] = value;
  }
  return { key, terms };
}
