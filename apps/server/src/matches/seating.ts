// Sitting down in a lobby. Before anything that may deal the cards, players who have gone are unseated.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, seatOfPlayer } from '@ninelives/engine';
import { distinctName, type Joined, type Player, type Refusal } from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import { type ObstacleNeeds, refusalOfMatches } from '../platform/new-matches.ts';
import type { Presence } from '../players/presence.ts';
import { change } from './change.ts';
import { lostSeatOf, objectionTo } from './doorkeeper.ts';
import type { LiveMatch } from './live-match.ts';
import { lobbyLifetime, needsPresence, RELOAD_MS } from './pace.ts';
import type { Proposal } from './proposal.ts';

/** How long strangers wait for someone who has joined a quick match and opened no socket. */
export const QUICK_MATCH_ABSENCE_MS = 30_000;
const MAX_RENAMES = 5;

interface Needs extends ObstacleNeeds {
  presence: Presence;
}

export const playersAt = ({ seats }: Game): string[] => seats.flatMap(({ player }) => player ?? []);

/**
 * Those in the lobby, other than the one who asks, whose sockets have all closed.
 * If that was a moment ago and `isDealNear`, it waits to see whether they come back.
 */
export async function findGone(
  { presence }: Needs,
  match: LiveMatch,
  asker: string,
  isDealNear: (game: Game) => boolean,
): Promise<string[]> {
  if (match.game.status !== 'lobby' || !needsPresence(match.game.clock)) return [];
  await match.catchUp();
  const { game } = match;
  const others = game.status === 'lobby' ? playersAt(game).filter((player) => player !== asker) : [];
  // Joining leaves a row in `presence`. A player with none counts as gone in a quick match, and as here elsewhere.
  const ifUnknown = game.host === null ? Number.POSITIVE_INFINITY : 0;
  const measure = async () => {
    const whereabouts = await presence.locate(others, [game.id]);
    return others.map((player) => ({ player, absence: whereabouts.absenceFromMatch(player, game.id) ?? ifUnknown }));
  };

  let absences = await measure();
  const shortest = Math.min(...absences.flatMap(({ absence }) => absence || []));
  if (shortest < RELOAD_MS && isDealNear(game)) {
    await sleep(RELOAD_MS - shortest + 20);
    absences = await measure();
  }
  return absences.flatMap(({ player, absence }) => (absence >= RELOAD_MS ? player : []));
}

export function unseatGone(proposal: Proposal, at: number, gone: readonly string[]): void {
  for (const player of gone) proposal.unseat(at, player, 'gone');
}

export const hasOneSeatLeft = ({ seats, capacity }: Game): boolean => seats.length + 1 >= capacity;

/** Filling the last seat deals the cards, so it is refused whenever a new match would be. */
export const refusalOfLastSeat = (needs: ObstacleNeeds, game: Game): ApiError | null =>
  game.status === 'lobby' && hasOneSeatLeft(game) ? refusalOfMatches(needs) : null;

export function seatPlayer(proposal: Proposal, at: number, { id, name }: Player, entropy?: string): Refusal | null {
  const taken = proposal.game.seats.map((seat) => seat.name);
  const refused = proposal.decide({ type: 'join', at, player: id, name: distinctName(name, taken), entropy });
  if (!refused && lostSeatOf(proposal.circumstances, id)) proposal.annotate(at, { type: 'reseated', player: id });
  return refused;
}

async function sitDown(needs: Needs, match: LiveMatch, player: Player, entropy: string | undefined): Promise<Game> {
  const isNew = (game: Game) => seatOfPlayer(game, player.id) === null;
  const gone = await findGone(needs, match, player.id, (game) => isNew(game) && hasOneSeatLeft(game));
  return change(match, (proposal, at) => {
    if (!isNew(proposal.game)) return null;
    if (hasOneSeatLeft(proposal.game)) unseatGone(proposal, at, gone);
    const objection = objectionTo(player.id, proposal, at);
    if (objection) return new ApiError(objection);
    return refusalOfLastSeat(needs, proposal.game) ?? seatPlayer(proposal, at, player, entropy);
  });
}

/** A program may join over HTTP and open its socket much later. */
export const expectAt = ({ presence }: Needs, { id, host, clock }: Game, player: string): Promise<void> =>
  presence.expect(player, id, host === null ? QUICK_MATCH_ABSENCE_MS : lobbyLifetime(clock));

export async function join(needs: Needs, match: LiveMatch, player: Player, entropy?: string): Promise<Joined> {
  if (match.game.status === 'lobby') await expectAt(needs, match.game, player.id);
  const game = await sitDown(needs, match, player, entropy);
  const seat = game.seats.findIndex((taken) => taken.player === player.id);
  return { seat, entropyUsed: entropy === game.seats[seat]?.entropy };
}

/** Gives a seat back to someone who lost it by having gone, if one is free. Their entropy is the one that they recorded. */
export async function seatAgain(needs: Needs, match: LiveMatch, player: Player): Promise<void> {
  if (match.game.status === 'lobby') await match.catchUp();
  const lost = lostSeatOf(match.circumstances, player.id);
  if (match.game.status !== 'lobby' || lost?.reason !== 'gone') return;
  await sitDown(needs, match, player, lost.entropy).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

/** A log has no event for a new name, so the player leaves and joins again with the same entropy. */
export async function seatRenamed(match: LiveMatch, player: Player): Promise<void> {
  await match.submit((proposal, at) => {
    const { game, circumstances } = proposal;
    const seat = game.seats.find((taken) => taken.player === player.id);
    const renames = circumstances.annotations.filter(
      (noted) => noted.type === 'unseated' && noted.reason === 'renamed' && noted.player === player.id,
    );
    const mayRejoin = game.status === 'lobby' && game.seq + 1 < MAX_LOBBY_EVENTS && renames.length < MAX_RENAMES;
    if (!seat || seat.name === player.name || !mayRejoin) return;
    proposal.unseat(at, player.id, 'renamed');
    seatPlayer(proposal, at, player, seat.entropy ?? undefined);
  });
}
