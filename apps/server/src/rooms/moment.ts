import type { Obstacle } from '../platform/new-matches.ts';
import { ANYWHERE, type Whereabouts } from '../players/whereabouts.ts';
import type { Promised } from './events.ts';

/** All that a decision needs from outside the room's events. */
export interface Moment {
  at: number;
  /** For how long a member has been out of touch: 0 if they are here, and infinite if they never were. */
  absenceOf(player: string): number;
  /** For the match after the next, in case the next one starts. */
  fresh: Promised;
  /** Why the server deals no new match now, if it does not. */
  obstacle: Obstacle | null;
}

export type Attendance = Pick<Moment, 'at' | 'absenceOf'>;

/** How long someone counts as here after a command over HTTP, or while they are on another page of the app. */
export const STEPPING_OUT_MS = 600_000;

/** `places` are the room and its match. An app that is merely open somewhere does not keep anyone in a room for long. */
export function absenceFromRoom(whereabouts: Whereabouts, player: string, places: readonly string[]): number {
  const absence = whereabouts.absenceFrom(player, places) ?? Number.POSITIVE_INFINITY;
  if (absence >= STEPPING_OUT_MS) return absence;
  return Math.min(absence, whereabouts.absenceFrom(player, [ANYWHERE]) ?? absence);
}
