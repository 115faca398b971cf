// Follows each card of the true pile, to tell who was shown it. What a seat could conclude is not decided here.
import type { FindingOf, MatchEvent } from '@ninelives/events';
import { depthDrawn } from '../../knowledge/pile.ts';

export interface Sighting {
  seq: number;
  /** Null if everyone saw it. */
  seat: number | null;
  how: Exclude<FindingOf<'knowledge'>['because'], 'deduced' | null>;
}

/** One card, from the event that put it into the pile. A shuffle makes every card a new one. */
export interface Trail {
  since: number;
  sightings: Sighting[];
}

function follow(pile: readonly Trail[], event: MatchEvent): readonly Trail[] {
  const { seq } = event;
  const fresh = (sightings: Sighting[] = []): Trail => ({ since: seq, sightings });
  const show = (cards: number, sighting: Sighting) => {
    for (const trail of pile.slice(0, cards)) trail.sightings.push(sighting);
    return pile;
  };
  switch (event.type) {
    case 'dealt':
    case 'shuffled':
      return (event.drawPile ?? []).map(() => fresh());
    case 'foresaw':
      return show(event.cards?.length ?? 0, { seq, seat: event.seat, how: 'saw' });
    case 'dug':
      return show(1, { seq, seat: event.seat, how: 'saw' });
    case 'asked':
      return show(event.top ? 1 : 0, { seq, seat: null, how: 'face-up' });
    case 'altered':
      show(event.count, { seq, seat: event.seat, how: 'arranged' });
      return [...(event.order ?? []).flatMap((from) => pile[from] ?? []), ...pile.slice(event.count)];
    case 'drew':
      return pile.toSpliced(depthDrawn(event, pile), 1);
    case 'buried':
      return [...pile, fresh()];
    case 'hid': {
      const watching = event.watchers.map((seat): Sighting => ({ seq, seat, how: 'watched' }));
      const kitten = () => fresh([{ seq, seat: event.seat, how: 'hid' }, ...watching]);
      return (event.positions ?? []).reduce((longer, position) => longer.toSpliced(position, 0, kitten()), pile);
    }
    default:
      return pile;
  }
}

/** The pile after each event of a whole log, by `seq`. A trail holds its later sightings too. */
export function trailsOf(log: readonly MatchEvent[]): (readonly Trail[])[] {
  const piles: (readonly Trail[])[] = [[]];
  for (const event of log) piles.push(follow(piles.at(-1) ?? [], event));
  return piles;
}
