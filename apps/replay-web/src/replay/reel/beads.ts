import type { Mark, MarkKind } from './marks.ts';
import { shareAlong } from './steps.ts';

/** The room that a bead takes for a finger, in CSS pixels. */
export const BEAD_PITCH = 24;

/** The kinds that share each line of the timeline, from the one that gets its place first. */
const LANES: readonly (readonly MarkKind[])[] = [
  ['death', 'revival', 'kitten'],
  ['blunder', 'mistake', 'inaccuracy', 'nope'],
];

export interface Bead extends Mark {
  lane: number;
  /** Its middle, in pixels from the timeline's start. */
  x: number;
}

/** A kitten gives way to the death or the revival that it leads to. */
const standsAlone = (mark: Mark, index: number, marks: readonly Mark[]) =>
  mark.kind !== 'kitten' || !['death', 'revival'].includes(marks[index + 1]?.kind ?? '');

/**
 * Lays marks along a timeline of `length` events and `width` pixels so that no two overlap, and so a tap cannot hit a
 * neighbour. A bead moves aside by its own width at most, keeps its order, and is left out if that leaves no room.
 */
export function layBeads(marks: readonly Mark[], length: number, width: number): Bead[] {
  const drawn = marks.filter(standsAlone);
  return LANES.flatMap((kinds, lane) => {
    const laid: Bead[] = [];
    for (const mark of kinds.flatMap((kind) => drawn.filter((other) => other.kind === kind))) {
      const place = laid.findLastIndex(({ seq }) => seq <= mark.seq) + 1;
      const least = (laid[place - 1]?.x ?? -BEAD_PITCH) + BEAD_PITCH;
      const most = (laid[place]?.x ?? width + BEAD_PITCH) - BEAD_PITCH;
      const exact = shareAlong(mark.seq, length) * width;
      const x = Math.min(Math.max(exact, least), most);
      if (least <= most && Math.abs(x - exact) <= BEAD_PITCH) laid.splice(place, 0, { ...mark, lane, x });
    }
    return laid;
  });
}
