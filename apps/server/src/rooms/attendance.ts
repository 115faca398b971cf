import { ANYWHERE, type Whereabouts } from '../players/whereabouts.ts';

/** How long someone counts as here after a command over HTTP, or while they are on another page of the app. */
export const STEPPING_OUT_MS = 600_000;

/** `places` are the room and its match. An app that is merely open somewhere does not keep anyone in a room for long. */
export function absenceFromRoom(whereabouts: Whereabouts, player: string, places: readonly string[]): number {
  const absence = whereabouts.absenceFrom(player, places) ?? Number.POSITIVE_INFINITY;
  if (absence >= STEPPING_OUT_MS) return absence;
  return Math.min(absence, whereabouts.absenceFrom(player, [ANYWHERE]) ?? absence);
}
