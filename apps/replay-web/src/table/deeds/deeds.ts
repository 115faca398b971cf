import type { Card, UnchainedEvent } from '@ninelives/events';

/** A card that one seat used, and the seat that it was used on, if any. */
export interface Deed {
  seq: number;
  from: number;
  to: number | null;
  card: Card;
}

/** A longer chain of Nopes would bury the table in arrows. */
const MOST_SHOWN = 3;

/** Who did what to whom in the events of one action. */
export function deedsOf(events: readonly UnchainedEvent[]): Deed[] {
  const deeds: Deed[] = [];
  let play: Deed | undefined;
  for (const event of events) {
    const { seq } = event;
    const last = deeds.at(-1);
    if (event.type === 'played' && event.cards[0]) {
      play = { seq, from: event.seat, to: event.target ?? null, card: event.cards[0] };
      deeds.push(play);
    }
    if (event.type === 'noped') deeds.push({ seq, from: event.seat, to: last?.from ?? null, card: 'nope' });
    if (event.type === 'defused') deeds.push({ seq, from: event.seat, to: null, card: event.card });
    if (event.type === 'revived' && last) last.to = event.seat;
    // An Attack names nobody, so its victim is known only once it lands.
    if (event.type === 'advanced' && event.attacked && play && event.seat !== play.from) play.to = event.seat;
  }
  return deeds.slice(-MOST_SHOWN);
}
