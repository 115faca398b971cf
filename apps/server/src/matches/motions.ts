// Pausing, resuming, ending and skipping. Each takes a majority of the people or, in most cases, the host alone.
import { hasEnded, isAlive, isRated, seatOfPlayer } from '@ninelives/engine';
import { type Annotation, type Motion, type Refusal, refusal, wasEndedEarly } from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { change } from './change.ts';
import { isHost } from './host.ts';
import type { LiveMatch } from './live-match.ts';
import { wasRemoved } from './moves.ts';
import { atPace, PATIENCE_MS } from './pace.ts';
import type { Proposal } from './proposal.ts';
import { playersAt } from './seating.ts';
import type { MatchServices } from './services.ts';
import { resume } from './timekeeping.ts';

export const VOTE_MS = 60_000;
export const MAX_VOTES_PER_PLAYER = 60;

export interface Vote {
  player: string;
  motion: Motion;
  inFavour: boolean;
}

interface MotionRule {
  /** Whether the match is as the motion would leave it, so that asking again changes nothing. */
  isDone(proposal: Proposal): boolean;
  carry(proposal: Proposal, at: number, by: string[]): void;
}

const RULES: Record<Motion, MotionRule> = {
  pause: {
    isDone: ({ circumstances }) => circumstances.paused !== null,
    carry: (proposal, at, by) => proposal.annotate(at, { type: 'paused', by }),
  },
  resume: { isDone: ({ circumstances }) => circumstances.paused === null, carry: resume },
  end: {
    isDone: ({ circumstances }) => wasEndedEarly(circumstances),
    carry: (proposal, at, by) => proposal.annotate(at, { type: 'ended', by }),
  },
  skip: {
    isDone: ({ circumstances }) => circumstances.cutShort?.type === 'skipped',
    carry: (proposal, at, by) => proposal.annotate(at, { type: 'skipped', by }),
  },
};

const isVoteBy = (player: string) => (noted: Annotation) =>
  noted.type === 'voted' ? noted.player === player : noted.type === 'paused' && noted.by.includes(player);

/** Ending a rated match wipes out a loss, so there the host has one vote like anyone else, and everyone counts. */
const endsRatedMatch = ({ game, circumstances }: Proposal, motion: Motion) =>
  motion === 'end' && isRated(game, circumstances);

const decidesAlone = (proposal: Proposal, { player, motion }: Vote) =>
  isHost(proposal, player) && !endsRatedMatch(proposal, motion);

function objectionTo(cast: Vote, proposal: Proposal): Refusal | ApiError | null {
  const { player, motion } = cast;
  const { game, circumstances } = proposal;
  if (game.status === 'lobby') return refusal('not-started');
  if (hasEnded(game) || circumstances.cutShort) return refusal('match-over');
  // An ended table gives everyone average points, so those who are already out would gain by ending it.
  if (motion === 'end' && circumstances.tournament) return new ApiError('tournament-match');
  const isAnyoneAlive = game.seats.some((taken, seat) => taken.player !== null && isAlive(game, seat));
  if (motion === 'skip' && isAnyoneAlive) return new ApiError('people-alive');
  const isCounted = motion === 'pause' || !decidesAlone(proposal, cast);
  const isSpent = circumstances.annotations.filter(isVoteBy(player)).length >= MAX_VOTES_PER_PLAYER;
  return isCounted && isSpent ? refusal('rate-limited', 'You have voted too often in this match.') : null;
}

function count(proposal: Proposal, at: number, { player, motion, inFavour }: Vote, gone: readonly string[]): void {
  const { game, circumstances } = proposal;
  const standing = circumstances.votes.filter((cast) => cast.motion === motion && at < cast.until);
  const others = standing.map((cast) => cast.player).filter((id) => id !== player && !wasRemoved(proposal, id));
  const by = inFavour ? [...others, player] : others;
  const countsAway = endsRatedMatch(proposal, motion);
  const atTable = game.seats.flatMap((seat) =>
    seat.player && (countsAway || !seat.away) && !gone.includes(seat.player) ? seat.player : [],
  );
  const needed = Math.floor(new Set([...atTable, ...by]).size / 2) + 1;

  if (inFavour && by.length >= needed) RULES[motion].carry(proposal, at, by);
  else if (inFavour !== standing.some((cast) => cast.player === player)) {
    proposal.annotate(at, { type: 'voted', motion, player, inFavour, needed, until: at + atPace(game.clock, VOTE_MS) });
  }
}

/** Those who have gone, and are left out of the majority. For `end` nobody is, or a lost connection could cost a win. */
async function findExcused({ presence }: MatchServices, { game }: LiveMatch, motion: Motion): Promise<string[]> {
  const players = motion === 'end' ? [] : playersAt(game);
  const whereabouts = await presence.locate(players, [game.id]);
  return players.filter((id) => (whereabouts.absenceFromMatch(id, game.id) ?? 0) >= atPace(game.clock, PATIENCE_MS));
}

export async function vote(services: MatchServices, match: LiveMatch, cast: Vote): Promise<void> {
  const { player, motion, inFavour } = cast;
  const gone = await findExcused(services, match, motion);
  await change(match, (proposal, at) => {
    const hasSeat = seatOfPlayer(proposal.game, player) !== null && !wasRemoved(proposal, player);
    if (!hasSeat && !decidesAlone(proposal, cast)) return new ApiError('not-a-player');
    if (RULES[motion].isDone(proposal)) return null;
    const objection = objectionTo(cast, proposal);
    if (objection) return objection;
    if (decidesAlone(proposal, cast) && inFavour) RULES[motion].carry(proposal, at, [player]);
    else count(proposal, at, cast, gone);
    return null;
  });
}

/** A moderator's end, which is no player's motion. A lobby is cancelled. It may be repeated. */
export function endEarly(match: LiveMatch): Promise<void> {
  return match.submit((proposal, at) => {
    const { game, circumstances } = proposal;
    if (game.status === 'lobby') proposal.decide({ type: 'cancel', at, reason: 'closed' });
    else if (game.status === 'playing' && !circumstances.cutShort) proposal.annotate(at, { type: 'ended', by: [] });
  });
}
