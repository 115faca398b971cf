// Who plays in a room's next match, and when it starts.
import { dealProblem, resolveRuleset } from '@ninelives/engine';
import { MIN_SEATS, type Refusal, refusal } from '@ninelives/events';
import { atPace, needsPresence, PATIENCE_MS } from '../matches/pace.ts';
import type { RoomFact } from './events.ts';
import type { Attendance, Moment } from './moment.ts';
import type { Member, RoomState } from './state.ts';

/** After a longer break people are arriving afresh, and the host says when they are all there. */
export const PLAY_AGAIN_MS = 3_600_000;
/** A match after a longer break, or after this many, begins a new evening's score. */
export const EVENING_BREAK_MS = 8 * 3_600_000;
export const MAX_MATCHES_IN_AN_EVENING = 100;

export interface LineUp {
  players: Member[];
  bots: number;
  waitingFor: Member[];
  startsByItself: boolean;
}

const breakSince = ({ played }: RoomState, at: number) => at - (played.at(-1)?.endedAt ?? Number.NEGATIVE_INFINITY);

export function lineUpOf(room: RoomState, { at, absenceOf }: Attendance): LineUp {
  const { seats, bots, clock } = room.settings;
  const absence = ({ player }: Member) => (needsPresence(clock) ? absenceOf(player) : 0);
  const keen = room.members.filter(({ wish }) => wish !== 'watch');
  const ready = keen.filter((member) => member.wish === 'ready' && absence(member) === 0);

  // With too few seats, those who have played the longest without a break sit out.
  const chosen = ready.toSorted((one, other) => one.streak - other.streak).slice(0, seats);
  const isSoonAfterMatch = breakSince(room, at) < (needsPresence(clock) ? PLAY_AGAIN_MS : Number.POSITIVE_INFINITY);
  return {
    players: ready.filter((member) => chosen.includes(member)),
    bots: Math.min(bots, seats - chosen.length),
    waitingFor: keen.filter((member) => !ready.includes(member) && absence(member) < PATIENCE_MS),
    startsByItself: room.match !== null || isSoonAfterMatch,
  };
}

export function startProblem({ settings }: RoomState, { players, bots }: LineUp): Refusal | null {
  if (players.length === 0 || players.length + bots < MIN_SEATS) return refusal('too-few-players');
  const problem = dealProblem(resolveRuleset(settings), players.length + bots);
  return problem && refusal('cannot-deal', problem.message);
}

export function startFacts(room: RoomState, { players, bots }: LineUp, { at, fresh }: Moment): RoomFact[] {
  const { next, settings, host, entropies, played } = room;
  const seats = players.map(({ player, name }) => ({ id: player, name, entropy: entropies[player] }));
  const started: RoomFact = { type: 'started', deal: { ...next, settings, host, seats, bots }, next: fresh };
  const longestBreak = Math.max(EVENING_BREAK_MS, 8 * atPace(settings.clock, 0));
  const isNewEvening =
    played.length >= MAX_MATCHES_IN_AN_EVENING || (played.length > 0 && breakSince(room, at) > longestBreak);
  return isNewEvening ? [{ type: 'score-reset' }, started] : [started];
}

/** Starts the next match if everyone who is here has said whether they will play again. */
export function startByItself(room: RoomState, moment: Moment): RoomFact[] {
  const lineUp = lineUpOf(room, moment);
  const isTime = !moment.obstacle && room.match === null && lineUp.startsByItself && lineUp.waitingFor.length === 0;
  return isTime && !startProblem(room, lineUp) ? startFacts(room, lineUp, moment) : [];
}
