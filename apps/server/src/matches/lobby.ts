import { choiceOf, freeBotName, type Game, hasEnded, rulesetProblem, seatOfPlayer } from '@ninelives/engine';
import {
  type BotLevel,
  DEFAULT_CLOCK,
  type Invitation,
  type Joined,
  type NewMatch,
  type Player,
  type Refusal,
  refusal,
} from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { derivedId, newId } from '../platform/storage/ids.ts';
import type { Intent, LiveMatch } from './live-match.ts';
import type { Proposal } from './proposal.ts';
import type { MatchServices } from './services.ts';

export const invitationTo = ({ game }: LiveMatch): Invitation => ({ id: game.id, commitment: game.commitment });

/** Resolves with the state just after the intent, or rejects with its refusal. */
export async function change(match: LiveMatch, intent: Intent<Refusal | ApiError | null>): Promise<Game> {
  const { refused, game } = await match.submit((proposal, at) => ({
    refused: intent(proposal, at),
    game: proposal.game,
  }));
  if (refused) throw new ApiError(refused.code, refused.message);
  return game;
}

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

export async function join(
  { doorkeeper }: MatchServices,
  match: LiveMatch,
  { id, name }: Player,
  entropy: string | undefined,
): Promise<Joined> {
  const game = await change(match, (proposal, at) => {
    const { game } = proposal;
    if (seatOfPlayer(game, id) !== null) return null;
    const objection = doorkeeper.objectionTo(id, game, at);
    return objection ? new ApiError(objection) : proposal.decide({ type: 'join', at, player: id, name, entropy });
  });
  const seat = game.seats.findIndex(({ player }) => player === id);
  return { seat, entropyUsed: entropy === game.seats[seat]?.entropy };
}

export async function unseat(
  { doorkeeper }: MatchServices,
  match: LiveMatch,
  player: Player,
  seat: number,
): Promise<void> {
  let occupant: string | null | undefined;
  const { id, at } = await change(match, (proposal, at) => {
    const { game } = proposal;
    occupant = game.seats[seat]?.player;
    const isAllowed = game.host === player.id || occupant === player.id;
    return isAllowed ? proposal.decide({ type: 'unseat', at, seat }) : refusal('not-host');
  });
  if (occupant && occupant !== player.id) doorkeeper.keepOut(id, occupant, at);
}

/** Starts with those present. Where nobody is the host, anyone at the table may. */
export async function start(match: LiveMatch, player: Player, fillWithBots: BotLevel | undefined): Promise<void> {
  await change(match, (proposal, at) => {
    const { game } = proposal;
    if (game.host === null ? seatOfPlayer(game, player.id) === null : game.host !== player.id)
      return refusal('not-host');
    if (!fillWithBots || game.status !== 'lobby') return proposal.decide({ type: 'start', at });
    for (let seat = game.seats.length; seat < game.capacity; seat++) {
      const refused = seatBot(proposal, at, fillWithBots);
      if (refused) return refused;
    }
    return null;
  });
}

/** The next match's id follows from this one's, so every player on every node is sent to the same table. */
export async function rematch(services: MatchServices, match: LiveMatch, player: Player): Promise<LiveMatch> {
  const { game } = match;
  const seat = seatOfPlayer(game, player.id);
  if (seat === null) throw new ApiError('not-a-player');
  if (!hasEnded(game)) throw new ApiError('match-not-ended');

  const { clock, visibility } = game;
  const seats = game.status === 'finished' ? game.seats.length : game.capacity;
  const seatSameBots: Intent<void> = (proposal, at) => {
    for (const { name, level } of game.seats) if (level) proposal.decide({ type: 'add-bot', at, name, level });
  };
  let next = match;
  // An offer that was cancelled gives way to a new one.
  do {
    const id = derivedId(`rematch:${next.game.id}:${game.seed}`);
    const settings = {
      match: id,
      seed: services.newSeed(),
      ...choiceOf(game),
      seats,
      clock,
      visibility,
      host: player.id,
    };
    next = await services.matches.create(settings, seatSameBots);
    await next.catchUp();
  } while (next.game.status === 'cancelled');
  const players = game.seats.flatMap((taken) => taken.player ?? []);
  services.doorkeeper.reserve(next.game, players);
  match.announce({ type: 'rematch', match: next.game.id, seat });
  return next;
}
