// The room's decider. It has no I/O, clock or chance: all of that comes in the `Moment`.
import type { Player, RoomCommand } from '@ninelives/events';
import { atPace, PATIENCE_MS } from '../matches/pace.ts';
import { type StepRefusal, takeSteps } from '../platform/steps.ts';
import { commandFacts } from './commands.ts';
import type { RoomEvent, RoomFact } from './events.ts';
import { evolveRoom } from './evolve.ts';
import { startByItself } from './line-up.ts';
import type { Attendance, Moment } from './moment.ts';
import { memberOf, type RoomState } from './state.ts';

/** The owner is the host whenever they are here. While they are gone, the member who came first stands in. */
function passHost(room: RoomState, { absenceOf }: Attendance): RoomFact[] {
  const { owner, host, settings } = room;
  const firstHere = room.members.find(({ player }) => absenceOf(player) === 0)?.player;
  if (firstHere === undefined) return [];
  const isPatienceLeft = memberOf(room, host) && absenceOf(host) < atPace(settings.clock, PATIENCE_MS);
  const standIn = isPatienceLeft ? host : firstHere;
  if (!memberOf(room, owner)) return [{ type: 'handed-over', player: standIn }];
  const player = absenceOf(owner) === 0 ? owner : standIn;
  return player === host ? [] : [{ type: 'host-changed', player }];
}

export type Step = (room: RoomState, moment: Moment) => RoomFact[] | StepRefusal;

/** Takes the steps, and then whatever follows by itself. */
export function decideRoom(room: RoomState, steps: readonly Step[], moment: Moment): RoomEvent[] | StepRefusal {
  return takeSteps(room, [passHost, ...steps, passHost, startByItself], moment, evolveRoom);
}

export const following =
  ({ id, name }: Player): Step =>
  (room) =>
    (memberOf(room, id)?.ownName ?? name) === name ? [] : [{ type: 'renamed', player: id, name }];

export const obeying =
  (actor: Player, command: RoomCommand): Step =>
  (room, moment) =>
    commandFacts(room, command, actor, moment);
