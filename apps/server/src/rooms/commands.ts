// What each command comes to. A command that is already carried out gives no facts, so any may be sent twice.
import { isDeepStrictEqual } from 'node:util';
import { MAX_ROOM_MEMBERS, type Player, type RoomCommand } from '@ninelives/events';
import type { StepRefusal } from '../platform/steps.ts';
import type { RoomFact } from './events.ts';
import { lineUpOf, startFacts, startProblem } from './line-up.ts';
import type { Moment } from './moment.ts';
import { isRatedDeal, settingsProblem, withDefaults } from './settings.ts';
import { isPlaying, memberOf, type RoomState } from './state.ts';

type CommandOf<Type> = Extract<RoomCommand, { type: Type }>;

interface Rule<Type> {
  by: 'anyone' | 'member' | 'host';
  decide(room: RoomState, command: CommandOf<Type>, actor: Player, moment: Moment): RoomFact[] | StepRefusal;
}

const unless = (isDone: boolean, fact: RoomFact): RoomFact[] => (isDone ? [] : [fact]);

const wish = (room: RoomState, player: string, wished: 'ready' | 'watch') =>
  unless(memberOf(room, player)?.wish === wished, { type: 'wished', player, wish: wished });

const addEntropy = (room: RoomState, player: string, entropy: string | undefined): RoomFact[] =>
  entropy === undefined
    ? []
    : unless(Object.hasOwn(room.entropies, player), { type: 'entropy-added', player, entropy });

const NO_SUCH_MEMBER: StepRefusal = { code: 'no-such-member' };
const OWNER_ONLY: StepRefusal = { code: 'not-host', message: 'Someone who stands in for the host may not do that.' };
/** A match that loses a player is rated for nobody, which would let a host escape a loss. */
const RATED_SEAT: StepRefusal = {
  code: 'match-not-ended',
  message: 'A player of a rated match can be removed only after it. You can `silence` them now.',
};

function enter(room: RoomState, { id, name }: Player, { absenceOf }: Moment): RoomFact[] | StepRefusal {
  if (memberOf(room, id)) return [];
  if (room.locked && room.owner !== id) return { code: 'room-locked' };
  const entered: RoomFact = { type: 'entered', player: id, name };
  if (room.members.length < MAX_ROOM_MEMBERS) return [entered];
  const [longestGone] = room.members
    .filter(({ player }) => absenceOf(player) > 0 && player !== room.owner && !isPlaying(room, player))
    .toSorted((one, other) => absenceOf(other.player) - absenceOf(one.player) || 0);
  return longestGone ? [{ type: 'left', player: longestGone.player }, entered] : { code: 'room-full' };
}

function start(room: RoomState, host: string, moment: Moment): RoomFact[] | StepRefusal {
  if (room.match) return { code: 'match-not-ended' };
  if (moment.obstacle) return { code: moment.obstacle };
  const members = room.members.map((member) =>
    member.player === host && member.wish === 'undecided' ? { ...member, wish: 'ready' as const } : member,
  );
  const lineUp = lineUpOf({ ...room, members }, moment);
  return startProblem(room, lineUp) ?? startFacts(room, lineUp, moment);
}

const RULES: { [Type in RoomCommand['type']]: Rule<Type> } = {
  enter: { by: 'anyone', decide: (room, _, actor, moment) => enter(room, actor, moment) },
  leave: { by: 'anyone', decide: (room, _, { id }) => unless(!memberOf(room, id), { type: 'left', player: id }) },
  ready: {
    by: 'member',
    decide: (room, { match, entropy }, { id }) =>
      match === room.next.id ? [...addEntropy(room, id, entropy), ...wish(room, id, 'ready')] : [],
  },
  entropy: {
    by: 'member',
    decide: (room, { match, entropy }, { id }) => (match === room.next.id ? addEntropy(room, id, entropy) : []),
  },
  watch: { by: 'member', decide: (room, _, { id }) => wish(room, id, 'watch') },
  mute: {
    by: 'member',
    decide(room, { player, muted }, { id }) {
      if ((room.mutes[id]?.includes(player) ?? false) === muted) return [];
      return muted && !memberOf(room, player) ? NO_SUCH_MEMBER : [{ type: 'muted', player, by: id, muted }];
    },
  },
  start: {
    by: 'host',
    decide: (room, { match }, { id }, moment) => (match === room.next.id ? start(room, id, moment) : []),
  },
  configure: {
    by: 'host',
    decide(room, command) {
      const settings = withDefaults(command.settings);
      const message = settingsProblem(settings);
      if (message) return { code: 'bad-request', message };
      return unless(isDeepStrictEqual(settings, room.settings), { type: 'configured', settings });
    },
  },
  lock: { by: 'host', decide: (room, { locked }) => unless(room.locked === locked, { type: 'locked', locked }) },
  remove: {
    by: 'host',
    decide(room, { player }, { id }) {
      if (room.removed.includes(player)) return [];
      if (player === id) return { code: 'bad-request', message: 'player: must be someone else. You can `leave`.' };
      if (player === room.owner) return OWNER_ONLY;
      if (isPlaying(room, player) && room.match && isRatedDeal(room.match)) return RATED_SEAT;
      return memberOf(room, player) || isPlaying(room, player) ? [{ type: 'removed', player, by: id }] : NO_SUCH_MEMBER;
    },
  },
  silence: {
    by: 'host',
    decide(room, { player, silenced }, { id }) {
      if (room.silenced.includes(player) === silenced) return [];
      if (silenced && player === room.owner) return OWNER_ONLY;
      return silenced && !memberOf(room, player) ? NO_SUCH_MEMBER : [{ type: 'silenced', player, by: id, silenced }];
    },
  },
  // Once it is done the sender is no longer the host, so this rule checks for itself.
  'hand-over': {
    by: 'member',
    decide(room, { player }, { id }) {
      if (room.owner === player) return [];
      if (room.owner !== id) return room.host === id ? OWNER_ONLY : { code: 'not-host' };
      return memberOf(room, player) ? [{ type: 'handed-over', player }] : NO_SUCH_MEMBER;
    },
  },
  'reset-score': { by: 'host', decide: (room) => unless(room.played.length === 0, { type: 'score-reset' }) },
};

export function commandFacts(
  room: RoomState,
  command: RoomCommand,
  actor: Player,
  moment: Moment,
): RoomFact[] | StepRefusal {
  const rule = RULES[command.type] as Rule<RoomCommand['type']>;
  if (room.closed) return { code: 'room-closed' };
  if (room.removed.includes(actor.id)) return { code: 'removed', message: 'The host has removed you from this room.' };
  if (rule.by !== 'anyone' && !memberOf(room, actor.id)) return { code: 'not-a-member' };
  if (rule.by === 'host' && room.host !== actor.id) return { code: 'not-host' };
  return rule.decide(room, command, actor, moment);
}
