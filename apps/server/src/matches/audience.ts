import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Notice } from '@ninelives/events';
import { REACTION_LIMIT } from '@ninelives/events';
import { Update } from './update.ts';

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

export interface Watcher {
  /** True once it is certain that the watcher has no seat. It never turns false again. */
  readonly isSpectator: boolean;
  show(update: Update): void;
  announce(frame: string): void;
  /** The match has new annotations. */
  annotated(): void;
}

const SPECTATORS_PER_TURN = 8;

/** The sockets that follow one match on this node. Players are served at once, and a crowd between their moves. */
export class Audience {
  readonly reactions = new RecentReactions();
  readonly #frontRow = new Set<Watcher>();
  readonly #spectators = new Set<Watcher>();
  #unshown: Update | null = null;
  #servingSpectators = false;

  get size(): number {
    return this.#frontRow.size + this.#spectators.size;
  }

  add(watcher: Watcher): void {
    this.#frontRow.add(watcher);
  }

  remove(watcher: Watcher): void {
    this.#frontRow.delete(watcher);
    this.#spectators.delete(watcher);
  }

  announce(notice: Notice): void {
    if (notice.type === 'reaction') this.reactions.note(notice.seat);
    const frame = JSON.stringify(notice);
    for (const watcher of [...this.#frontRow, ...this.#spectators]) watcher.announce(frame);
  }

  annotated(): void {
    for (const watcher of [...this.#frontRow, ...this.#spectators]) watcher.annotated();
  }

  show(update: Update): void {
    for (const watcher of this.#frontRow) {
      if (watcher.isSpectator && this.#frontRow.delete(watcher)) this.#spectators.add(watcher);
      else watcher.show(update);
    }
    if (this.#spectators.size === 0) return;
    this.#unshown = this.#unshown ? new Update(update.table, [...this.#unshown.events, ...update.events]) : update;
    if (!this.#servingSpectators) void this.#serveSpectators();
  }

  /** Events that come during one round go out together in the next, so a crowd costs frames and not delay. */
  async #serveSpectators(): Promise<void> {
    this.#servingSpectators = true;
    for (let update = this.#unshown; update; update = this.#unshown) {
      this.#unshown = null;
      for (const [index, watcher] of [...this.#spectators].entries()) {
        if (index % SPECTATORS_PER_TURN === 0) await nextTurn();
        watcher.show(update);
      }
    }
    this.#servingSpectators = false;
  }
}
