// The room's decider. It has no I/O, clock or chance: all of that comes in the `Moment`.
import type { Player, RoomCommand } from '@ninelives/events';
import { commandFacts, type RoomRefusal } from './commands.ts';
import type { RoomEvent, RoomFact } from './events.ts';
import { evolveRoom } from './evolve.ts';
import { passHost } from './hosting.ts';
import { startByItself } from './line-up.ts';
import type { Moment } from './moment.ts';
import { memberOf, type RoomState } from './state.ts';

export type Step = (room: RoomState, moment: Moment) => RoomFact[] | RoomRefusal;

/** Takes the steps in turn, each on the room that the last one left, and then whatever follows by itself. */
export function decideRoom(room: RoomState, steps: readonly Step[], moment: Moment): RoomEvent[] | RoomRefusal {
  const events: RoomEvent[] = [];
  let state = room;
  for (const step of [passHost, ...steps, passHost, startByItself]) {
    const facts = step(state, moment);
    if (!Array.isArray(facts)) return facts;
    for (const fact of facts) {
      const event = { ...fact, at: moment.at };
      events.push(event);
      state = evolveRoom(state, event);
    }
  }
  return events;
}

export const following =
  ({ id, name }: Player): Step =>
  (room) =>
    (memberOf(room, id)?.ownName ?? name) === name ? [] : [{ type: 'renamed', player: id, name }];

export const obeying =
  (actor: Player, command: RoomCommand): Step =>
  (room, moment) =>
    commandFacts(room, command, actor, moment);
