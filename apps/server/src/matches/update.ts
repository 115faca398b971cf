import { type Perspectives, perspectiveOf, redact, type Viewer, viewOf } from '@ninelives/engine';
import type { MatchEvent, ServerFrame } from '@ninelives/events';

/** Committed events on their way to sockets. Each frame is written once, however many sockets get it. */
export class Update {
  readonly table: Perspectives;
  readonly events: readonly MatchEvent[];
  readonly #frames = new Map<string, string>();

  /** `table` is the match just after `events`. */
  constructor(table: Perspectives, events: readonly MatchEvent[]) {
    this.table = table;
    this.events = events;
  }

  frameFor(viewer: Viewer, after: number, withView: boolean): string {
    const audience = `${viewer} ${after} ${withView}`;
    let text = this.#frames.get(audience);
    if (text === undefined) {
      const frame: ServerFrame = {
        type: 'events',
        events: this.events.filter(({ seq }) => seq > after).map((event) => redact(event, viewer)),
        view: withView ? viewOf(perspectiveOf(this.table, viewer), viewer) : undefined,
      };
      text = JSON.stringify(frame);
      this.#frames.set(audience, text);
    }
    return text;
  }
}
