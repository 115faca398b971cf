import { REACTION_LIMIT, type Reaction, type Refusal, refusal } from '@ninelives/events';
import type { LiveMatch } from '../matches/live-match.ts';
import type { Services } from '../node/services.ts';

/** When each seat of a match last reacted. It counts those heard from other nodes, so more sockets buy nothing. */
export class RecentReactions {
  readonly #times: number[][] = [];

  note(seat: number): void {
    this.#times[seat] = [performance.now(), ...(this.#times[seat] ?? [])].slice(0, REACTION_LIMIT.count);
  }

  isAtLimit(seat: number): boolean {
    const oldest = this.#times[seat]?.[REACTION_LIMIT.count - 1];
    return oldest !== undefined && performance.now() - oldest < REACTION_LIMIT.windowMs;
  }
}

export function react({ settings }: Services, match: LiveMatch, seat: number, reaction: Reaction): Refusal | null {
  if (settings.rateLimits && match.audience.reactions.isAtLimit(seat)) return refusal('rate-limited');
  match.announce({ type: 'reaction', seat, reaction });
  return null;
}
