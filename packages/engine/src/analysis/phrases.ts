// A step as sentences with blanks, so that the command line and each language of the web app tell the same story.
import { type Card, KITTEN, type Move, type UnchainedEvent } from '@ninelives/events';
import { isDodge } from '../bots/situation.ts';
import { editionOf, handOf, knownCards, seatAt } from '../state/seats.ts';
import type { ENGLISH_PHRASES } from './english.ts';
import type { Step } from './steps.ts';

export interface Phrase {
  key: keyof typeof ENGLISH_PHRASES;
  /** Seats. */
  who?: number;
  whom?: number;
  cards?: readonly Card[];
  risk?: number;
  /** Counted from 1, which is the top. */
  place?: number;
}

/** Below this risk, to mention an unplayed Skip would read as a reproach for an ordinary draw. */
const GAMBLE = 0.2;

function deedOf({ events: [event], belief, risk, own }: Step): Phrase {
  const who = event.seat;
  switch (event.type) {
    case 'drew': {
      if (belief.known.prompt?.kind === 'dig') return { key: event.depth === 0 ? 'deed.keep' : 'deed.digOn', who };
      const isGamble = own && event.by === 'player' && (risk ?? 0) >= GAMBLE;
      const spared = isGamble && knownCards(handOf(belief.known, who)).find(isWayOut);
      const drew = { who, risk: risk ?? 0 };
      return spared ? { key: 'deed.drawHolding', ...drew, cards: [spared] } : { key: 'deed.draw', ...drew };
    }
    case 'altered':
      return { key: 'deed.play', who, cards: ['alter-the-future'] };
    case 'played':
      return {
        key: event.target === undefined ? 'deed.play' : 'deed.playOn',
        who,
        whom: event.target,
        cards: event.cards,
      };
    case 'hid':
      return event.positions ? { key: 'deed.hideAt', who, place: placeOf(event.positions) } : { key: 'deed.hide', who };
    case 'gave':
    case 'buried':
      return { key: 'deed.give', who, cards: event.card && [event.card] };
    case 'noped':
      return { key: 'deed.nope', who };
    case 'passed':
      return { key: 'deed.pass', who };
    case 'defused':
      return { key: 'deed.defuse', who, cards: [event.card] };
    case 'exploded':
      return { key: 'deed.explode', who };
  }
}

/** Attack of the Dead is left out, since it cannot always be played. */
const isWayOut = (card: Card) => isDodge(card) && card !== 'attack-of-the-dead';

/** Where the upper kitten ends up. */
const placeOf = (positions: readonly number[]) => Math.min(...positions) + 1;

function outcomeOf(event: UnchainedEvent, { belief, events }: Step): Phrase[] {
  switch (event.type) {
    case 'drew':
      if (event.card === KITTEN) return [{ key: 'outcome.kitten' }];
      if (event.card === editionOf(belief.known).saver)
        return [{ key: 'outcome.got', who: event.seat, cards: [event.card] }];
      return event === events[0] ? [{ key: 'outcome.safe' }] : [];
    case 'defused':
      return event === events[0] ? [] : [{ key: 'outcome.saved', who: event.seat, cards: [event.card] }];
    case 'exploded':
      return event === events[0] ? [] : [{ key: 'outcome.exploded', who: event.seat }];
    case 'revived':
      return [{ key: 'outcome.revived', who: event.seat }];
    case 'foiled':
      return [{ key: 'outcome.foiled' }];
    case 'missed':
      return [{ key: 'outcome.missed' }];
    case 'foresaw':
      return event.cards?.includes(KITTEN) ? [{ key: 'outcome.foresaw', place: event.cards.indexOf(KITTEN) + 1 }] : [];
    case 'stole':
    case 'took':
    case 'retrieved':
      return event.card ? [{ key: 'outcome.got', who: event.seat, cards: [event.card] }] : [];
    case 'gave':
      return event.card && event !== events[0] ? [{ key: 'outcome.got', who: event.target, cards: [event.card] }] : [];
    default:
      return [];
  }
}

/** Says so wherever a move in a player's name was not that player's. */
function standIns({ belief, events }: Step): Phrase[] {
  const { seat: who, by } = events[0];
  if (by === 'player' || seatAt(belief.known, who).player === null) return [];
  return [{ key: by === 'clock' ? 'by.clock' : 'by.bot', who }];
}

export const storyOf = (step: Step): Phrase[] => [
  deedOf(step),
  ...standIns(step),
  ...step.events.flatMap((event) => outcomeOf(event, step)),
];

export function adviceOf(move: Move): Phrase {
  switch (move.type) {
    case 'play':
      return { key: move.target === undefined ? 'advice.play' : 'advice.playOn', cards: move.cards, whom: move.target };
    case 'hide':
      return { key: 'advice.hide', place: placeOf(move.positions) };
    case 'give':
      return { key: 'advice.give', cards: [move.card] };
    case 'dig':
      return { key: move.keep ? 'advice.keep' : 'advice.digOn' };
    case 'defuse':
      return move.revive === undefined ? { key: 'advice.defuse' } : { key: 'advice.revive', whom: move.revive };
    default:
      return { key: `advice.${move.type}` };
  }
}
