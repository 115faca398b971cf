import { statfsSync } from 'node:fs';

const MB = 1e6;

/** Below this no new match is opened, which leaves room for those in play to end. */
export const LOW_BYTES = 200 * MB;
/** Below this nothing is written. Postgres cannot survive a failure to make its next 16 MiB log file. */
export const FULL_BYTES = 40 * MB;
/** What an empty database takes. */
export const NEW_DATABASE_BYTES = 45 * MB;

export type Space = 'enough' | 'low' | 'full';

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function spaceIn(folder: string): Space {
  const free = freeBytes(folder);
  if (free < FULL_BYTES) return 'full';
  return free < LOW_BYTES ? 'low' : 'enough';
}

export const inMegabytes = (bytes: number): string => `${Math.floor(bytes / MB)} MB`;
