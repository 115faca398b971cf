import { type Game, narrate } from '@ninelives/engine';
import { lineInEnglish, type MatchEvent } from '@ninelives/events';
import { cardsInWords, nameOf } from '../words.ts';

/** A terminal has no table to look at, so these events are told with the figures that a screen would show. */
function inDetail(event: MatchEvent, before: Game): string | null {
  const who = (seat: number) => nameOf(before, seat);
  switch (event.type) {
    case 'created':
      return `Match ${event.match} (${event.edition}, up to ${event.seats} seats) is created at ${new Date(event.at).toISOString()}.`;
    case 'joined':
      return `${event.name}${event.level ? `, a bot (${event.level}),` : ''} takes seat ${event.seat}.`;
    case 'dealt':
      return `The deal. ${event.hands.map((hand, seat) => `${who(seat)} gets ${cardsInWords(hand)}.`).join(' ')} ${who(event.turn)} starts.`;
    case 'won':
      return `${who(event.seat)} wins.`;
    case 'sealed':
      return `The log is sealed by key ${event.key}.`;
    default:
      return null;
  }
}

const STAND_INS = { clock: 'by the clock', bot: 'by a bot' };

/** One event, whole or redacted, in English. */
export function sentenceOf(event: MatchEvent, before: Game): string {
  const line = narrate(event, before);
  const sentence = inDetail(event, before) ?? lineInEnglish(line, ({ seat }) => nameOf(before, seat));
  return line.standIn ? `${sentence.slice(0, -1)} (${STAND_INS[line.standIn]}).` : sentence;
}
