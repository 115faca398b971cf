import type { Obstacle } from '../platform/new-matches.ts';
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
