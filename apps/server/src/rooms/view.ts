import { commitmentOf, distinctName, type Room, type Score } from '@ninelives/events';
import { lineUpOf } from './line-up.ts';
import type { Attendance } from './moment.ts';
import { scoreOf } from './score.ts';
import { isPlaying, memberOf, type RoomState } from './state.ts';

/** A member goes by their present name. A bot or a former member who had the same one gets a number. */
function namedScore(room: RoomState): Score[] {
  const taken = room.members.map(({ name }) => name);
  return scoreOf(room.played).map((score) => {
    const name = memberOf(room, score.player)?.name ?? distinctName(score.name, taken);
    taken.push(name);
    return { ...score, name };
  });
}

/** What everyone may see. Each field is named here, so that no seed and nobody's entropy can slip out. */
export function sharedView(room: RoomState, seq: number, attendance: Attendance): Omit<Room, 'you'> {
  const { id, code, host, owner, locked, closed, settings, next, played } = room;
  const { players, bots, waitingFor, startsByItself } = lineUpOf(room, attendance);
  return {
    ...{ id, seq, code, host, owner, locked, closed, settings },
    members: room.members.map(({ player, name, wish }) => ({
      player,
      name,
      here: attendance.absenceOf(player) === 0,
      wish,
      playing: isPlaying(room, player),
      silenced: room.silenced.includes(player),
    })),
    match: room.match?.id ?? null,
    next: {
      id: next.id,
      commitment: commitmentOf(next.seed),
      players: players.map(({ player }) => player),
      bots,
      waitingFor: waitingFor.map(({ player }) => player),
      startsByItself,
    },
    played: [...played],
    score: namedScore(room),
  };
}

export function ownView(room: RoomState, player: string | null): Room['you'] {
  if (player === null) return { player, status: 'visitor', muted: [], entropy: null };
  const status = memberOf(room, player) ? 'member' : room.removed.includes(player) ? 'removed' : 'visitor';
  return { player, status, muted: [...(room.mutes[player] ?? [])], entropy: room.entropies[player] ?? null };
}
