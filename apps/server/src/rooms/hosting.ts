import { atPace, PATIENCE_MS } from '../matches/pace.ts';
import type { RoomFact } from './events.ts';
import type { Attendance } from './moment.ts';
import { memberOf, type RoomState } from './state.ts';

/** The owner is the host whenever they are here. While they are gone, the member who came first stands in. */
export function passHost(room: RoomState, { absenceOf }: Attendance): RoomFact[] {
  const { owner, host, settings } = room;
  const firstHere = room.members.find(({ player }) => absenceOf(player) === 0)?.player;
  if (firstHere === undefined) return [];
  const isPatienceLeft = memberOf(room, host) && absenceOf(host) < atPace(settings.clock, PATIENCE_MS);
  const standIn = isPatienceLeft ? host : firstHere;
  if (!memberOf(room, owner)) return [{ type: 'handed-over', player: standIn }];
  const player = absenceOf(owner) === 0 ? owner : standIn;
  return player === host ? [] : [{ type: 'host-changed', player }];
}
