import { REACTION_LIMIT } from '@ninelives/events';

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
