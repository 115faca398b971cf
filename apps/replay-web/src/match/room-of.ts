import type { MatchState } from '@ninelives/client';

/** The server tells only a match's players which room it is in. This remembers it for those who only watched. */
const watchedFrom = new Map<string, string>();

export function noteRoomOf(match: string, room: string): void {
  watchedFrom.set(match, room);
}

export const roomOf = (match: string, { circumstances }: MatchState): string | null =>
  circumstances.room ?? watchedFrom.get(match) ?? null;
