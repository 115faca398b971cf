import type { FaultyGrade } from '@ninelives/engine';
import { isKitten, type MatchEvent } from '@ninelives/events';

export const MARK_KINDS = ['kitten', 'nope', 'death', 'revival'] as const;

export type MarkKind = (typeof MARK_KINDS)[number] | FaultyGrade;

/** A moment worth jumping to. */
export interface Mark {
  kind: MarkKind;
  seq: number;
  /** For a Nope chain, which is marked at its first Nope: how many it has. */
  length: number;
}

/** These marks come from public facts alone, so they are the same in every perspective. */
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
    else if (event.type === 'drew' && isKitten(event.card ?? null)) mark('kitten', event.seq);
    else if (event.type === 'exploded') mark('death', event.seq);
    else if (event.type === 'revived') mark('revival', event.seq);
  }
  return marks;
}
