import { distinctName } from '@ninelives/events';
import type { RoomEvent } from './events.ts';
import { initialRoom, type Member, type RoomState } from './state.ts';

const toggled = (players: readonly string[], player: string, isIn: boolean) => [
  ...players.filter((other) => other !== player),
  ...(isIn ? [player] : []),
];

const othersThan = ({ members }: RoomState, player: string) => members.filter((member) => member.player !== player);

const withMember = ({ members }: RoomState, player: string, changes: Partial<Member>) => ({
  members: members.map((member) => (member.player === player ? { ...member, ...changes } : member)),
});

function namesOf(room: RoomState, { player, name }: { player: string; name: string }) {
  const taken = othersThan(room, player).map((member) => member.name);
  return { ownName: name, name: distinctName(name, taken) };
}

function changesBy(event: RoomEvent, room: RoomState): Partial<RoomState> {
  switch (event.type) {
    case 'created':
      throw new Error('A room is created twice.');
    case 'entered':
      return {
        members: [...room.members, { player: event.player, ...namesOf(room, event), wish: 'ready', streak: 0 }],
      };
    case 'renamed':
      return withMember(room, event.player, namesOf(room, event));
    case 'left':
      return { members: othersThan(room, event.player) };
    case 'removed':
      return { members: othersThan(room, event.player), removed: [...room.removed, event.player] };
    case 'wished':
      return withMember(room, event.player, { wish: event.wish });
    case 'entropy-added':
      return { entropies: { ...room.entropies, [event.player]: event.entropy } };
    case 'muted':
      return { mutes: { ...room.mutes, [event.by]: toggled(room.mutes[event.by] ?? [], event.player, event.muted) } };
    case 'silenced':
      return { silenced: toggled(room.silenced, event.player, event.silenced) };
    case 'erased':
      return {};
    case 'configured':
      return { settings: event.settings };
    case 'locked':
      return { locked: event.locked };
    case 'closed':
      return { closed: true, locked: true, members: [] };
    case 'handed-over':
      return { owner: event.player, host: event.player };
    case 'host-changed':
      return { host: event.player };
    case 'started': {
      const members = room.members.map(
        (member): Member =>
          event.deal.seats.some(({ id }) => id === member.player)
            ? { ...member, wish: 'undecided', streak: member.streak + 1 }
            : { ...member, streak: 0 },
      );
      return { members, match: event.deal, next: event.next, entropies: {} };
    }
    case 'finished':
      return { match: null, played: [...room.played, event.match] };
    case 'ruled': {
      const outcome = event.isVoid ? 'void' : 'counted';
      return { played: room.played.map((match) => (match.id === event.match ? { ...match, outcome } : match)) };
    }
    case 'score-reset':
      return { played: [] };
  }
}

export function evolveRoom(room: RoomState | null, event: RoomEvent): RoomState {
  if (room) return { ...room, ...changesBy(event, room), usedAt: event.at };
  if (event.type !== 'created') throw new Error(`A room begins with "${event.type}".`);
  return initialRoom(event);
}
