// The `story` of a turning point in `--json`. Programs rely on these keys, so they stay as they are, and are never worded.
import { isMove } from '@ninelives/engine';
import { type Card, isKitten, isSaver, type UnchainedEvent } from '@ninelives/events';

interface StoryEntry {
  key: string;
  who?: number;
  whom?: number;
  cards?: readonly Card[];
  risk?: number;
  place?: number;
}

function deedOf(event: UnchainedEvent, risk: number): StoryEntry[] {
  if (!isMove(event)) return [];
  const who = event.seat;
  switch (event.type) {
    case 'drew':
      return [
        event.depth === undefined
          ? { key: 'deed.draw', who, risk }
          : { key: event.depth === 0 ? 'deed.keep' : 'deed.digOn', who },
      ];
    case 'played':
      return [
        { key: event.target === undefined ? 'deed.play' : 'deed.playOn', who, whom: event.target, cards: event.cards },
      ];
    case 'hid':
      return [
        event.positions
          ? { key: 'deed.hideAt', who, place: Math.min(...event.positions) + 1 }
          : { key: 'deed.hide', who },
      ];
    case 'gave':
    case 'buried':
      return [{ key: 'deed.give', who, cards: event.card && [event.card] }];
    case 'defused':
      return [{ key: 'deed.defuse', who, cards: [event.card] }];
    default:
      return [
        {
          key: { noped: 'deed.nope', passed: 'deed.pass', exploded: 'deed.explode', altered: 'deed.alter' }[event.type],
          who,
        },
      ];
  }
}

function outcomeOf(event: UnchainedEvent, index: number): StoryEntry[] {
  switch (event.type) {
    case 'drew':
      if (isSaver(event.card)) return [{ key: 'outcome.got', who: event.seat, cards: [event.card] }];
      return [{ key: isKitten(event.card) ? 'outcome.kitten' : 'outcome.safe' }];
    case 'exploded':
    case 'revived':
      return index > 0 ? [{ key: `outcome.${event.type}`, who: event.seat }] : [];
    case 'foiled':
    case 'missed':
      return [{ key: `outcome.${event.type}` }];
    case 'foresaw':
      return event.cards?.some(isKitten)
        ? [{ key: 'outcome.foresaw', place: event.cards.findIndex(isKitten) + 1 }]
        : [];
    case 'stole':
    case 'took':
    case 'retrieved':
    case 'gave':
      return event.card && index > 0
        ? [{ key: 'outcome.got', who: event.type === 'gave' ? event.target : event.seat, cards: [event.card] }]
        : [];
    default:
      return [];
  }
}

/** `events` run from a move to the end of its action. `standIn` made the move in a player's place. */
export const jsonStory = (
  events: readonly UnchainedEvent[],
  risk: number,
  standIn: 'clock' | 'bot' | null,
): StoryEntry[] => [
  ...events
    .slice(0, 1)
    .flatMap((event) => deedOf(event, risk))
    .flatMap((deed) => (standIn ? [deed, { key: `by.${standIn}`, who: deed.who }] : deed)),
  ...events.flatMap(outcomeOf),
];
