import { type Game, ImpossibleEvent } from '@ninelives/engine';
import { MAX_CARDS, type MatchEvent } from '@ninelives/events';

function seatsNamedIn(event: MatchEvent): (number | undefined)[] {
  switch (event.type) {
    case 'asked':
      return event.seats;
    case 'dealt':
      return [event.turn];
    case 'revived':
      return [event.seat, event.reviver];
    case 'joined':
      return [];
    default:
      return ['seat' in event ? event.seat : undefined, 'target' in event ? event.target : undefined];
  }
}

/**
 * The fold trusts its log, and a file from disk may hold anything. This refuses what no table could show, which also
 * bounds the memory of a frame. Whether the rules were kept is for the verifier to say.
 */
export function checkFits(event: MatchEvent, seq: number, before: Game, after: Game): void {
  if (event.seq !== seq) throw new ImpossibleEvent(`event ${event.seq} stands where event ${seq} belongs`);

  const stranger = seatsNamedIn(event).find((seat) => seat !== undefined && seat >= before.seats.length);
  if (stranger !== undefined) throw new ImpossibleEvent(`there is no seat ${stranger}`);

  const { seats, capacity, dead, watchers, consulted, hands, drawPile, discard, kittens } = after;
  if ([seats, dead, watchers, consulted].some(({ length }) => length > capacity)) {
    throw new ImpossibleEvent(`the table has only ${capacity} seats`);
  }
  const cards = hands.reduce((sum, hand) => sum + hand.length, drawPile.length + discard.length + kittens);
  if (cards > MAX_CARDS) throw new ImpossibleEvent('there are more cards than the box holds');
}
