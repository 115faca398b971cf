import type { Game } from '@ninelives/engine';
import type { EventOf, EventType, MatchEvent, PromptKind } from '@ninelives/events';
import { cardOrUnknown, cardsInWords, counted, nameOf, titleOf } from '../words.ts';

type Namer = (seat: number) => string;
type Teller<Type extends EventType> = (event: EventOf<Type>, who: Namer, before: Game) => string;

const QUESTIONS: Record<PromptKind, string> = {
  turn: 'to play or draw',
  nope: 'to Nope or pass',
  kitten: 'to face the kitten',
  clairvoyance: 'to play Clairvoyance or pass',
  hide: 'to hide the kitten',
  give: 'to give a card',
  dig: 'to keep the top card or dig on',
};

function played({ seat, cards, effect, target, name }: EventOf<'played'>, who: Namer): string {
  const cloned = cards.length === 1 && cards[0] === 'clone' ? ` as ${titleOf(effect)}` : '';
  const aim = `${target === undefined ? '' : ` on ${who(target)}`}${name ? `, naming ${titleOf(name)}` : ''}`;
  return `${who(seat)} plays ${cards.map(titleOf).join(' + ')}${cloned}${aim}`;
}

function hid({ seat, positions }: EventOf<'hid'>, who: Namer, { kittens }: Game): string {
  const places = positions?.map((above) => (above === 0 ? 'on top' : `under ${counted(above, 'card')}`));
  return `${who(seat)} hides ${kittens > 1 ? 'two kittens' : 'the kitten'} ${places?.join(', then ') ?? 'in the pile'}`;
}

const TELLERS: { [Type in EventType]: Teller<Type> } = {
  created: ({ match, edition, seats, at }) =>
    `Match ${match} (${edition}, up to ${seats} seats) is created at ${new Date(at).toISOString()}`,
  joined: ({ seat, name, level }) => `${name}${level ? `, a bot (${level}),` : ''} takes seat ${seat}`,
  unseated: ({ seat }, who) => `${who(seat)} gives up seat ${seat}`,
  dealt: ({ hands, turn }, who) =>
    `The deal. ${hands.map((hand, seat) => `${who(seat)} gets ${cardsInWords(hand)}.`).join(' ')} ${who(turn)} starts`,
  asked: ({ seats, kind }, who) => `Waiting for ${seats.map(who).join(', ')} ${QUESTIONS[kind]}`,
  extended: () => 'After an outage, the time to answer starts again',
  played,
  noped: ({ seat }, who) => `${who(seat)} says Nope`,
  passed: ({ seat }, who) => `${who(seat)} passes`,
  foiled: ({ seat }, who) => `The play of ${who(seat)} is Noped and has no effect`,
  missed: ({ seat }, who) => `${who(seat)} finds no card to take`,
  foresaw: ({ seat, cards }, who) => `${who(seat)} sees the future${cards ? `: ${cardsInWords(cards)}` : ''}`,
  shuffled: () => 'The draw pile is shuffled',
  gave: ({ seat, target, card }, who) => `${who(seat)} gives ${cardOrUnknown(card)} to ${who(target)}`,
  buried: ({ seat, card }, who) => `${who(seat)} puts ${cardOrUnknown(card)} under the draw pile`,
  stole: ({ seat, target, card }, who) => `${who(seat)} steals ${cardOrUnknown(card)} from ${who(target)}`,
  took: ({ seat, target, card }, who) => `${who(seat)} takes ${titleOf(card)} from ${who(target)}`,
  retrieved: ({ seat, card }, who) => `${who(seat)} takes ${titleOf(card)} from the discard pile`,
  dug: ({ seat, card }, who) => `${who(seat)} digs and sees ${cardOrUnknown(card)}`,
  drew: ({ seat, card, depth }, who) =>
    `${who(seat)} ${depth === 1 ? 'leaves the top card and ' : ''}draws ${cardOrUnknown(card)}`,
  defused: ({ seat, card }, who) => `${who(seat)} is saved by ${titleOf(card)}`,
  revived: ({ seat, reviver }, who) => `${who(reviver)} brings ${who(seat)} back to life`,
  watched: ({ seat }, who) => `${who(seat)} will see where the kitten goes`,
  hid,
  exploded: ({ seat }, who) => `${who(seat)} explodes`,
  advanced: ({ seat, owed }, who) => `The turn is with ${who(seat)}${owed > 1 ? `, who owes ${owed}` : ''}`,
  departed: ({ seat, reason }, who) =>
    `${who(seat)} ${reason === 'left' ? 'leaves' : 'has missed two turns in a row'}, and a bot takes over`,
  returned: ({ seat }, who) => `${who(seat)} is back`,
  won: ({ seat }, who) => `${who(seat)} wins`,
  cancelled: ({ reason }) => (reason === 'expired' ? 'The lobby expires' : 'The lobby is closed'),
  sealed: ({ key }) => `The log is sealed by key ${key}`,
};

/** Says so when the clock, or a bot standing in for a player, made the move. */
function standIn(event: MatchEvent, before: Game): string {
  if (!('by' in event) || event.by === 'player') return '';
  if (event.by === 'clock') return ' (by the clock)';
  return before.seats[event.seat]?.player ? ' (by a bot)' : '';
}

/** One event, whole or redacted, in English. */
export function sentenceOf(event: MatchEvent, before: Game): string {
  const tell = TELLERS[event.type] as Teller<EventType>;
  return `${tell(event, (seat) => nameOf(before, seat), before)}${standIn(event, before)}.`;
}
