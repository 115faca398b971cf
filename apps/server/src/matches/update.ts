import { commonViewOf, ownViewOf, perspectiveOf, redactor, seatOfPlayer, type Viewer } from '@ninelives/engine';
import type { Annotation, MatchEvent } from '@ninelives/events';
import { type AnnotatedGame, perspectivesOf, type Table } from './table.ts';

/** Gives an event's JSON as a viewer may see it. Those who are told no secret by it share one text. */
function writerOf(event: MatchEvent): (viewer: Viewer) => string {
  const shownTo = redactor(event);
  const open = shownTo(null);
  const openText = JSON.stringify(open);
  return (viewer) => {
    const seen = viewer === null ? open : shownTo(viewer);
    return seen === open ? openText : JSON.stringify(seen);
  };
}

/** The id of a room or an unlisted tournament may let anyone in, so it is kept from those who have only a match's. */
export function annotationsFor(player: string | null, match: AnnotatedGame): Annotation[] {
  const hasSeat = seatOfPlayer(match.game, player) !== null;
  return match.circumstances.annotations.map((noted) => {
    if (hasSeat) return noted;
    if (noted.type === 'room') return { ...noted, room: undefined };
    return noted.type === 'tournament' && match.game.visibility !== 'public'
      ? { ...noted, tournament: undefined }
      : noted;
  });
}

/** Committed events on their way out. Each is written as JSON once for all the viewers who see it alike. */
export class Update {
  readonly table: Table;
  readonly events: readonly MatchEvent[];
  #writers: ((viewer: Viewer) => string)[] | undefined;
  #commonView: string | undefined;
  #spectatorView: string | undefined;

  /** `table` is the match just after `events`. */
  constructor(table: Table, events: readonly MatchEvent[]) {
    this.table = table;
    this.events = events;
  }

  /** A JSON array of the events after `after`, as the viewer may see them. */
  eventsFor(viewer: Viewer, after = 0): string {
    const skipped = Math.max(0, after + this.events.length - this.table.game.seq);
    this.#writers ??= this.events.map(writerOf);
    const texts = this.#writers.slice(skipped).map((writeFor) => writeFor(viewer));
    return `[${texts.join(',')}]`;
  }

  frameFor(viewer: Viewer, after: number, withView: boolean): string {
    const view = withView ? `,"view":${this.#viewFor(viewer)}` : '';
    return `{"type":"events","events":${this.eventsFor(viewer, after)}${view}}`;
  }

  #viewFor(viewer: Viewer): string {
    if (viewer !== null) return this.#writeView(viewer);
    this.#spectatorView ??= this.#writeView(null);
    return this.#spectatorView;
  }

  /** The part that all share is written from what a spectator knows, so it can hold no seat's secret. */
  #writeView(viewer: Viewer): string {
    const perspectives = perspectivesOf(this.table);
    this.#commonView ??= JSON.stringify(commonViewOf(perspectives.spectator)).slice(0, -1);
    const own = JSON.stringify(ownViewOf(perspectiveOf(perspectives, viewer), viewer)).slice(1);
    return `${this.#commonView},${own}`;
  }
}
