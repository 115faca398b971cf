import type { RoomState } from '@ninelives/client';
import type { Room, RoomCommand } from '@ninelives/events';
import { useCallback, useState } from 'react';
import { client } from '../api/client.ts';
import { type Action, useAction } from '../api/useAction.ts';
import { useFollowed } from '../api/useFollowed.ts';

export const roomPath = (id: string): string => `/r/${id}`;

export const nameIn = (room: Room, player: string): string =>
  room.members.find((member) => member.player === player)?.name ?? '';

export const isHostOf = (room: Room): boolean => room.host === room.you.player;

export const selfIn = (room: Room) => room.members.find(({ player }) => player === room.you.player);

export const useRoom = (id: string, reader = client): RoomState | null =>
  useFollowed(useCallback(() => reader.rooms.connect(id), [id, reader]));

/** Sends commands to a room. The answer is not needed, since the room's socket brings the change. */
export function useCommands(room: Room): Action & { send(command: RoomCommand): void } {
  const action = useAction();
  return { ...action, send: (command) => action.run(() => client.rooms.send(room.id, command)) };
}

/** The match on the screen. It stays after it has ended, for the last explosion and the result, until it is left. */
export function useLastTable(room: Room): [match: string | null, leave: () => void] {
  const [table, setTable] = useState(room.match);
  if (room.match && room.match !== table) setTable(room.match);
  return [table, useCallback(() => setTable(null), [])];
}
