import type { Troubles } from '../troubles.ts';
import type { Place } from './connect.ts';
import { FULL_BYTES, inMegabytes, LOW_BYTES, spaceIn } from './embedded/disk.ts';

const CURE = 'Make room, and the server goes on by itself.';
const under = (bytes: number) => `The data folder's disk has under ${inMegabytes(bytes)} free`;

const TROUBLES = {
  low: { message: `${under(LOW_BYTES)}, so no new match is opened. ${CURE}`, stopsPlay: false },
  full: { message: `${under(FULL_BYTES)}, so play is paused. ${CURE}`, stopsPlay: true },
};

/** Keeps the last of the embedded database's disk for the matches in play. */
export const hasSpaceForMatch = ({ databaseUrl, dataFolder }: Place): boolean =>
  Boolean(databaseUrl) || spaceIn(dataFolder) === 'enough';

export function reportSpace(folder: string, troubles: Troubles): void {
  const space = spaceIn(folder);
  if (space === 'enough') troubles.clear('disk', "The data folder's disk has room again");
  else troubles.raise('disk', TROUBLES[space]);
}
