import type { Troubles } from '../troubles.ts';
import type { Place } from './connect.ts';
import { FULL_BYTES, inMegabytes, LOW_BYTES, roomIn } from './embedded/disk.ts';

const CURE = 'Make room, and the server goes on by itself.';
const under = (bytes: number) => `The data folder's disk has under ${inMegabytes(bytes)} free`;

const TROUBLES = {
  low: { message: `${under(LOW_BYTES)}, so no new match is opened. ${CURE}`, stopsPlay: false },
  full: { message: `${under(FULL_BYTES)}, so play is paused. ${CURE}`, stopsPlay: true },
};

/** Keeps the last of the embedded database's disk for the matches in play. */
export const hasRoomForMatch = ({ databaseUrl, dataFolder }: Place): boolean =>
  Boolean(databaseUrl) || roomIn(dataFolder) === 'enough';

export function reportRoom(folder: string, troubles: Troubles): void {
  const room = roomIn(folder);
  if (room === 'enough') troubles.clear('disk', "The data folder's disk has room again");
  else troubles.raise('disk', TROUBLES[room]);
}
