import { type EventOf, type EventType, isKitten, type UnchainedEvent } from '@ninelives/events';

/** A seat, or null for a spectator. */
export type Viewer = number | null;

type Field<Type extends EventType> = Exclude<keyof EventOf<Type>, 'seq' | 'at' | 'type'>;

interface Allowance<Type extends EventType> {
  /** Fields that everyone sees. */
  open: readonly Field<Type>[];
  /** What this viewer sees besides. */
  also?: (event: EventOf<Type>, viewer: Viewer) => Partial<EventOf<Type>> | false;
}

const faceDown = (cards: readonly unknown[]) => cards.map(() => null);

const cardForBothSides = ({ seat, target, card }: EventOf<'gave' | 'stole'>, viewer: Viewer) =>
  (viewer === seat || viewer === target) && { card };

const cardForSeat = ({ seat, card }: EventOf<'buried' | 'dug'>, viewer: Viewer) => viewer === seat && { card };

/** Who sees what. A field that is not named here reaches nobody. */
const ALLOWED: { [Type in EventType]: Allowance<Type> } = {
  created: {
    open: ['match', 'format', 'rules', 'edition', 'ruleset', 'seats', 'clock', 'visibility', 'host', 'commitment'],
  },
  joined: { open: ['seat', 'name', 'player', 'level', 'entropy'] },
  unseated: { open: ['seat'] },
  dealt: {
    open: ['turn'],
    also: ({ hands, drawPile, putAway }, viewer) => ({
      hands: hands.map((hand, seat) => (seat === viewer ? hand : faceDown(hand))),
      drawPile: faceDown(drawPile),
      putAway: putAway && faceDown(putAway),
    }),
  },
  asked: { open: ['prompt', 'kind', 'seats', 'deadline', 'top'] },
  extended: { open: ['deadline'] },
  played: { open: ['seat', 'cards', 'effect', 'target', 'name', 'by'] },
  noped: { open: ['seat', 'by'] },
  passed: { open: ['seat', 'by'] },
  foiled: { open: ['seat'] },
  missed: { open: ['seat'] },
  foresaw: { open: ['seat'], also: ({ seat, cards }, viewer) => viewer === seat && { cards } },
  altered: { open: ['seat', 'count', 'by'], also: ({ seat, order }, viewer) => viewer === seat && { order } },
  shuffled: { open: [] },
  gave: { open: ['seat', 'target', 'by'], also: cardForBothSides },
  buried: { open: ['seat', 'by'], also: cardForSeat },
  stole: { open: ['seat', 'target'], also: cardForBothSides },
  took: { open: ['seat', 'target', 'card'] },
  retrieved: { open: ['seat', 'card'] },
  dug: { open: ['seat'], also: cardForSeat },
  drew: {
    open: ['seat', 'from', 'by'],
    also: ({ seat, card, depth }, viewer) => (viewer === seat ? { card, depth } : isKitten(card) && { card }),
  },
  defused: { open: ['seat', 'card', 'by'] },
  revived: { open: ['seat', 'reviver'] },
  watched: { open: ['seat'] },
  hid: {
    open: ['seat', 'watchers', 'by'],
    also: ({ seat, watchers, positions }, viewer) =>
      (viewer === seat || watchers.some((watcher) => watcher === viewer)) && { positions },
  },
  exploded: { open: ['seat', 'discarded', 'kitten', 'by'] },
  reversed: { open: ['seat', 'direction'] },
  advanced: { open: ['seat', 'owed', 'attacked'] },
  departed: { open: ['seat', 'reason'] },
  returned: { open: ['seat'] },
  won: { open: ['seat'] },
  cancelled: { open: ['reason'] },
  sealed: { open: ['key', 'signature'] },
};

type Fields = Record<string, unknown>;

function copy(from: Fields, fields: readonly string[], to: Fields): void {
  for (const field of fields) if (from[field] !== undefined) to[field] = from[field];
}

/** Redacts one event for many viewers. All who are told no secret by it get the very same object. */
export function redactor<Event extends UnchainedEvent>(event: Event): (viewer: Viewer) => Event {
  const { open, also } = ALLOWED[event.type] as Allowance<EventType>;
  let withoutSecrets: Event | undefined;

  // Built up from the allow-list, never copied and cut down.
  function build(extra: Fields | false | undefined, isMover: boolean): Event {
    const seen: Fields = { seq: event.seq, at: event.at, type: event.type };
    copy(event, open, seen);
    if (extra) copy(extra, Object.keys(extra), seen);
    if (isMover) copy(event, ['move', 'moveId'], seen);
    if ('hash' in event) seen.hash = event.hash;
    return seen as Event;
  }

  const mover = 'move' in event ? event.seat : undefined;
  return (viewer) => {
    const extra = also?.(event, viewer);
    if (extra || viewer === mover) return build(extra, viewer === mover);
    withoutSecrets ??= build(false, false);
    return withoutSecrets;
  };
}

/** The event as one viewer may see it. */
export const redact = <Event extends UnchainedEvent>(event: Event, viewer: Viewer): Event => redactor(event)(viewer);
