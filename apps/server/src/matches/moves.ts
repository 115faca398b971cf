import { hasEnded, seatOfPlayer } from '@ninelives/engine';
import { type ClientFrame, type Reaction, type Refusal, refusal, type ServerFrame } from '@ninelives/events';
import type { Foundations } from './foundations.ts';
import type { LiveMatch } from './live-match.ts';
import type { Proposal } from './proposal.ts';
import { findAcceptance, moveKeyOf } from './storage/logs.ts';
import type { AnnotatedGame } from './table.ts';

export type MoveFrame = Extract<ClientFrame, { type: 'move' }>;

export const wasRemoved = ({ game, circumstances }: AnnotatedGame, player: string | null): boolean =>
  circumstances.annotations.some(
    (noted) => noted.type === 'replaced' && noted.reason === 'removed' && game.seats[noted.seat]?.player === player,
  );

/** Why the seat is no longer the player's to play, whatever the rules say. */
function lossOfSeat(proposal: Proposal, player: string | null): Refusal | null {
  if (proposal.circumstances.cutShort || hasEnded(proposal.game)) return refusal('match-over');
  return wasRemoved(proposal, player) ? refusal('not-seated', 'The host has removed you.') : null;
}

const pauseOf = ({ circumstances }: Proposal) => circumstances.paused && refusal('paused');

/** Plays a player's move and returns the answer. It rejects if the outcome is unknown, and then no answer is right. */
export async function playMove(
  { db, clock, signals }: Foundations,
  match: LiveMatch,
  player: string | null,
  { id, prompt, move }: MoveFrame,
): Promise<ServerFrame> {
  if (player === null) return { type: 'refused', id, ...refusal('not-seated') };
  const receivedAt = clock.now();
  const attempt = (proposal: Proposal, at: number) => {
    const seat = seatOfPlayer(proposal.game, player);
    const refused =
      seat === null
        ? refusal('not-seated')
        : (lossOfSeat(proposal, player) ??
          pauseOf(proposal) ??
          proposal.decide({ type: 'move', at, seat, prompt, move, by: 'player', id }));
    return { seat, refused, game: proposal.game };
  };
  // Losing a race to a Nope is routine, and a prompt that has closed never opens again.
  const { seat, refused, game } = await match.submit(
    attempt,
    (result) => result.refused?.code === 'stale-prompt' && prompt < result.game.promptsOpened,
  );
  if (!refused) return { type: 'accepted', id, seq: game.seq };

  if (seat !== null) {
    // The rules refuse every repeat, since a move closes its prompt or takes its seat off it.
    const key = moveKeyOf(seat, prompt, id);
    const seq = match.wasTooLate(seat, prompt) ? undefined : await findAcceptance(db, game.id, key);
    if (seq !== undefined) return { type: 'accepted', id, seq };
    signals.emit('refused', { game, seat, id, prompt, move, refusal: refused, receivedAt });
  }
  return { type: 'refused', id, ...refused };
}

/** Hands a player's seat to a bot, or takes it back. To leave a lobby is to give the seat up. */
export function leaveOrReturn(
  match: LiveMatch,
  player: string | null,
  type: 'leave' | 'back',
): Promise<Refusal | null> {
  return match.submit((proposal, at) => {
    const { game } = proposal;
    const seat = seatOfPlayer(game, player);
    if (seat === null) return refusal('not-seated');
    return (
      lossOfSeat(proposal, player) ??
      proposal.decide({ type: type === 'leave' && game.status === 'lobby' ? 'unseat' : type, seat, at })
    );
  });
}

export function react({ settings }: Foundations, match: LiveMatch, seat: number, reaction: Reaction): Refusal | null {
  if (settings.rateLimits && match.audience.reactions.isAtLimit(seat)) return refusal('rate-limited');
  match.announce({ type: 'reaction', seat, reaction });
  return null;
}
