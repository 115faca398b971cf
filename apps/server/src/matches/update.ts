import { type Perspectives, perspectiveOf, redactor, type Viewer, viewOf } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';

/** Committed events on their way out. Each is written as JSON once for all the viewers who see it alike. */
export class Update {
  readonly table: Perspectives;
  readonly events: readonly MatchEvent[];
  readonly #redactors: ((viewer: Viewer) => MatchEvent)[];
  readonly #texts = new Map<MatchEvent, string>();
  #spectatorView: string | undefined;

  /** `table` is the match just after `events`. */
  constructor(table: Perspectives, events: readonly MatchEvent[]) {
    this.table = table;
    this.events = events;
    this.#redactors = events.map(redactor);
  }

  /** A JSON array of the events after `after`, as the viewer may see them. */
  eventsFor(viewer: Viewer, after = 0): string {
    const skipped = Math.max(0, after + this.events.length - this.table.game.seq);
    return `[${this.#redactors
      .slice(skipped)
      .map((shownTo) => this.#textOf(shownTo(viewer)))
      .join(',')}]`;
  }

  frameFor(viewer: Viewer, after: number, withView: boolean): string {
    const view = withView ? `,"view":${this.#viewFor(viewer)}` : '';
    return `{"type":"events","events":${this.eventsFor(viewer, after)}${view}}`;
  }

  #textOf(seen: MatchEvent): string {
    const text = this.#texts.get(seen) ?? JSON.stringify(seen);
    this.#texts.set(seen, text);
    return text;
  }

  #viewFor(viewer: Viewer): string {
    const write = () => JSON.stringify(viewOf(perspectiveOf(this.table, viewer), viewer));
    if (viewer !== null) return write();
    this.#spectatorView ??= write();
    return this.#spectatorView;
  }
}
