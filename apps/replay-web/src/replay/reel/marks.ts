import { KITTEN, type MatchEvent } from '@ninelives/events';

export const MARK_KINDS = ['kitten', 'nope', 'death', 'revival'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** A moment worth jumping to. */
export interface Mark {
  kind: MarkKind;
  seq: number;
  /** For a Nope chain, which is marked at its first Nope: how many it has. */
  length: number;
}

/** Marks come from public facts alone, so they are the same in every perspective. */
export function marksOf(events: readonly MatchEvent[]): Mark[] {
  const marks: Mark[] = [];
  let chain: Mark | null = null;
  const mark = (kind: MarkKind, seq: number) => {
    const added = { kind, seq, length: 1 };
    marks.push(added);
    return added;
  };
  for (const event of events) {
    if (event.type === 'played') chain = null;
    else if (event.type === 'noped' && chain) chain.length++;
    else if (event.type === 'noped') chain = mark('nope', event.seq);
    else if (event.type === 'drew' && event.card === KITTEN) mark('kitten', event.seq);
    else if (event.type === 'exploded') mark('death', event.seq);
    else if (event.type === 'revived') mark('revival', event.seq);
  }
  return marks;
}

/** How many stretches a timeline is cut into, each with room for one mark of a kind. */
const STRETCHES = 80;

/** The marks to draw along `length` events. A kitten gives way to the death or the revival that it leads to. */
export function marksToDraw(marks: readonly Mark[], length: number): Mark[] {
  const drawn = new Map<string, Mark>();
  for (const [index, mark] of marks.entries()) {
    const next = marks[index + 1]?.kind;
    if (mark.kind === 'kitten' && (next === 'death' || next === 'revival')) continue;
    const place = `${mark.kind} ${Math.floor((mark.seq / length) * STRETCHES)}`;
    if (!drawn.has(place)) drawn.set(place, mark);
  }
  return [...drawn.values()];
}
