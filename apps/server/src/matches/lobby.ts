import { freeBotName, type Game, rulesetProblem, seatOfPlayer } from '@ninelives/engine';
import {
  type BotLevel,
  DEFAULT_CLOCK,
  type Invitation,
  type NewMatch,
  type Occupant,
  type Player,
  type Refusal,
  refusal,
} from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { refusalOfMatches } from '../platform/new-matches.ts';
import { newId } from '../platform/storage/ids.ts';
import { change } from './change.ts';
import { isHost } from './host.ts';
import type { LiveMatch } from './live-match.ts';
import type { Proposal } from './proposal.ts';
import { findGone, hasOneSeatLeft, refusalOfLastSeat, unseatGone } from './seating.ts';
import type { MatchServices } from './services.ts';

export const invitationTo = ({ game }: LiveMatch): Invitation => ({ id: game.id, commitment: game.commitment });

export const seatBot = (proposal: Proposal, at: number, level: BotLevel = 'medium'): Refusal | null =>
  proposal.decide({ type: 'add-bot', at, level, name: freeBotName(proposal.game) });

/** Refuses rules that cannot be played at this table size, with a sentence that says what to change. */
export function checkPlayable(request: NewMatch): void {
  const problem = rulesetProblem(request, request.seats);
  if (problem) throw new ApiError('bad-request', problem.message);
}

export function openMatch(
  services: Pick<MatchServices, 'matches' | 'newSeed'>,
  host: string | null,
  request: NewMatch,
  id = newId(),
): Promise<LiveMatch> {
  checkPlayable(request);
  const { edition, packs, houseRules, seats, bots = 0, botLevel, visibility = 'public' } = request;
  const clock = { ...DEFAULT_CLOCK, ...request.clock };
  const settings = { match: id, seed: services.newSeed(), edition, packs, houseRules, seats, clock, visibility, host };
  return services.matches.create(settings, (proposal, at) => {
    for (let bot = 0; bot < bots; bot++) seatBot(proposal, at, botLevel);
  });
}

export async function addBot(
  services: MatchServices,
  match: LiveMatch,
  { id }: Player,
  level?: BotLevel,
): Promise<Game> {
  const gone = await findGone(services, match, id, hasOneSeatLeft);
  return change(match, (proposal, at) => {
    if (!isHost(proposal, id)) return refusal('not-host');
    if (hasOneSeatLeft(proposal.game)) unseatGone(proposal, at, gone);
    return refusalOfLastSeat(services, proposal.game) ?? seatBot(proposal, at, level);
  });
}

/** Seats move down when one is emptied. With `expected`, nobody else is unseated who has moved into this one. */
export async function unseat(match: LiveMatch, { id }: Player, seat: number, expected: Occupant): Promise<void> {
  await change(match, (proposal, at) => {
    const { game } = proposal;
    const { player: occupant, name } = game.seats[seat] ?? {};
    const isAllowed = (expected.player ?? occupant) === id || (isHost(proposal, id) && occupant !== game.host);
    if (!isAllowed) return refusal('not-host');
    const isOtherPlayer = expected.player !== undefined && occupant !== expected.player;
    const isOtherBot = expected.bot !== undefined && (occupant !== null || name !== expected.bot);
    if (game.status === 'lobby' && (isOtherPlayer || isOtherBot)) return new ApiError('seat-changed');
    if (occupant && occupant !== id) return proposal.unseat(at, occupant, 'removed');
    return proposal.decide({ type: 'unseat', at, seat });
  });
}

/** Starts with those present. Where nobody is the host, anyone at the table may. */
export async function start(
  services: MatchServices,
  match: LiveMatch,
  { id }: Player,
  fillWithBots: BotLevel | undefined,
): Promise<void> {
  const gone = await findGone(services, match, id, () => true);
  await change(match, (proposal, at) => {
    const mayStart = proposal.game.host === null ? seatOfPlayer(proposal.game, id) !== null : isHost(proposal, id);
    if (!mayStart) return refusal('not-host');
    const stopped = proposal.game.status === 'lobby' && refusalOfMatches(services);
    if (stopped) return stopped;
    unseatGone(proposal, at, gone);
    const { status, seats, capacity } = proposal.game;
    if (!fillWithBots || status !== 'lobby') return proposal.decide({ type: 'start', at });
    for (let seat = seats.length; seat < capacity; seat++) {
      const refused = seatBot(proposal, at, fillWithBots);
      if (refused) return refused;
    }
    return null;
  });
}

export async function cancel(match: LiveMatch, { id }: Player): Promise<void> {
  await change(match, (proposal, at) =>
    isHost(proposal, id) ? proposal.decide({ type: 'cancel', at, reason: 'closed' }) : refusal('not-host'),
  );
}
