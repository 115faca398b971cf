// Who may not sit down in a lobby just now. It is no rule of the game, so it is read from the match's annotations.
import { seatOfPlayer } from '@ninelives/engine';
import type { AnnotationOf, Circumstances } from '@ninelives/events';
import { atPace } from './pace.ts';
import type { AnnotatedGame } from './table.ts';

export const REMOVAL_MS = 120_000;
export const RESERVATION_MS = 60_000;
/** Long enough to send an invitation, and to talk about it. */
export const HOSTS_SEAT_MS = 600_000;

export type Objection = 'removed' | 'seats-reserved';

/** The annotation by which the server emptied the player's seat, unless they have had one since. */
export function lostSeatOf({ annotations }: Circumstances, player: string): AnnotationOf<'unseated'> | null {
  const last = annotations.findLast(
    (noted) => (noted.type === 'unseated' || noted.type === 'reseated') && noted.player === player,
  );
  return last?.type === 'unseated' ? last : null;
}

function isKeptOut({ game, circumstances }: AnnotatedGame, player: string, at: number): boolean {
  const lost = lostSeatOf(circumstances, player);
  return lost?.reason === 'removed' && at < lost.at + atPace(game.clock, REMOVAL_MS);
}

/** Those for whom a free seat is held: the players of the last match, and a host who has stepped away. */
function awaitedAt(lobby: AnnotatedGame, at: number): string[] {
  const { game, circumstances } = lobby;
  const reserved = circumstances.annotations.flatMap((noted) =>
    noted.type === 'reserved' && at < noted.until ? noted.players : [],
  );
  const lost = game.host === null ? null : lostSeatOf(circumstances, game.host);
  const host = lost?.reason === 'gone' && at < lost.at + HOSTS_SEAT_MS ? [lost.player] : [];
  return [...new Set([...reserved, ...host])].filter(
    (id) => seatOfPlayer(game, id) === null && !isKeptOut(lobby, id, at),
  );
}

export function objectionTo(player: string, lobby: AnnotatedGame, at: number): Objection | null {
  const { status, seats, capacity } = lobby.game;
  if (status !== 'lobby') return null;
  if (isKeptOut(lobby, player, at)) return 'removed';
  const awaited = awaitedAt(lobby, at);
  return !awaited.includes(player) && seats.length + awaited.length >= capacity ? 'seats-reserved' : null;
}
