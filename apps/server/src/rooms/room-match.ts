// A room's events say which match is under way. Every step here may be repeated, by any node, until the match agrees.

import { finishingOrder, type Game, seatAt, seatOfPlayer } from '@ninelives/engine';
import { asksForRatings, type PlayedMatch, wasEndedEarly } from '@ninelives/events';
import { hostOf } from '../matches/host.ts';
import type { Intent, LiveMatch } from '../matches/live-match.ts';
import { seatBot } from '../matches/lobby.ts';
import { endEarly } from '../matches/motions.ts';
import { wasRemoved } from '../matches/moves.ts';
import { seatPlayer } from '../matches/seating.ts';
import type { MatchServices } from '../matches/services.ts';
import type { AnnotatedGame } from '../matches/table.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Deal } from './events.ts';
import type { RoomState } from './state.ts';

type Needs = Pick<MatchServices, 'matches'>;

/** The match is created, filled and dealt in one commit, so it is never a lobby that a stranger could join. */
function deal({ matches }: Needs, room: string, { id, seed, settings, host, seats, bots }: Deal): Promise<LiveMatch> {
  const { edition, packs, houseRules, clock, visibility, botLevel } = settings;
  const table = { match: id, seed, edition, packs, houseRules, seats: seats.length + bots, clock, visibility, host };
  const seatAll: Intent<void> = (proposal, at) => {
    proposal.annotate(at, { type: 'room', room, rated: asksForRatings(settings) });
    for (const player of seats) seatPlayer(proposal, at, player, player.entropy);
    for (let bot = 0; bot < bots; bot++) seatBot(proposal, at, botLevel);
  };
  return matches.create(table, seatAll, { isAdmitted: true });
}

const seatsToTake = (room: RoomState, match: AnnotatedGame) =>
  room.removed.flatMap((player) => (wasRemoved(match, player) ? [] : (seatOfPlayer(match.game, player) ?? [])));

function resultOf(game: Game, endedEarly: boolean): PlayedMatch {
  const placed = endedEarly ? [] : finishingOrder(game).map((seat) => seatAt(game, seat));
  const order = placed.map(({ player, name }) => ({ player, name }));
  return { id: game.id, endedAt: game.at, outcome: endedEarly ? 'ended-early' : 'counted', order };
}

/** Makes the match if it is not there, and tells it of a new host, removals and closing. Returns its result once it has one. */
export async function tendMatch(
  needs: Needs,
  room: RoomState,
  dealt: Deal,
  isUpToDate: () => Promise<boolean>,
): Promise<PlayedMatch | null> {
  const match = await needs.matches.current(dealt.id).catch((error) => {
    if (error instanceof ApiError && error.code === 'not-found') return deal(needs, room.id, dealt);
    throw error;
  });
  const host = hostOf(match);
  const differs = match.game.status === 'playing' && (host !== room.host || seatsToTake(room, match).length > 0);
  // The match may have its host from a newer room than this one, so the room is checked after the match is read.
  if (differs && (await isUpToDate())) {
    await match.submit((proposal, at) => {
      if (proposal.game.status !== 'playing') return;
      if (hostOf(proposal) === host && host !== room.host) proposal.annotate(at, { type: 'host', player: room.host });
      for (const seat of seatsToTake(room, proposal)) proposal.replace(at, seat, 'removed');
    });
  }
  if (room.closed && match.game.status === 'playing') await endEarly(match);
  if (match.game.status !== 'finished') return null;
  // The end may have come over the bus, past an annotation that did not.
  await match.catchUp();
  return resultOf(match.game, wasEndedEarly(match.circumstances));
}
