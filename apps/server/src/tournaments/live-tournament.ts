import type { Tournament } from '@ninelives/events';
import type { MatchServices } from '../matches/services.ts';
import { ApiError, noSuch } from '../platform/api-error.ts';
import { obstacleToMatches } from '../platform/new-matches.ts';
import { newId } from '../platform/storage/ids.ts';
import { decideTournament, type Step } from './decide.ts';
import type { Moment } from './moment.ts';
import { type People, readPeople } from './people.ts';
import type { TournamentState } from './state.ts';
import { type TournamentStream, tournamentStream } from './storage.ts';
import { tendTables } from './table-matches.ts';
import { ownView, type SharedView, sharedView } from './view.ts';

/** Every watcher is sent all the standings, so a crowd is shown changes less often: 200 of them once a second. */
const PAUSE_PER_WATCHER_MS = 5;

/** A tournament as it may be shown: all of it is committed, and its matches exist. */
export interface Snapshot {
  state: TournamentState;
  shared: SharedView;
}

export const viewFor = ({ state, shared }: Snapshot, player: string | null): Tournament => ({
  ...shared,
  you: ownView(state, player),
});

/** This node's cached fold of one tournament, and the sockets that follow it. */
export class LiveTournament {
  readonly watchers = new Set<(snapshot: Snapshot) => void>();
  snapshot: Snapshot | null = null;
  usedAt = 0;
  /** Resolves when the work in hand is done. */
  idle: Promise<unknown> = Promise.resolve();
  readonly #node: MatchServices;
  readonly #stream: TournamentStream;
  readonly #onAppended: () => void;
  #nextRefresh: Promise<Snapshot> | null = null;
  #shown = '';
  #showing: NodeJS.Timeout | null = null;

  constructor(node: MatchServices, id: string, onAppended: () => void) {
    this.#node = node;
    this.#stream = tournamentStream(node.db, id);
    this.#onAppended = onAppended;
  }

  /** Reads what has changed, does what follows from it, and shows it. Callers who wait together share the work. */
  refresh(): Promise<Snapshot> {
    this.#nextRefresh ??= this.#inTurn(() => {
      this.#nextRefresh = null;
      return this.#advance([]);
    });
    return this.#nextRefresh;
  }

  /** The same with a step to take. Rejects if that is refused. */
  submit(step: Step): Promise<Snapshot> {
    return this.#inTurn(() => this.#advance([step]));
  }

  #inTurn(work: () => Promise<Snapshot>): Promise<Snapshot> {
    const done = this.idle.then(work);
    this.idle = Promise.allSettled([done]);
    return done;
  }

  get #state(): TournamentState {
    if (!this.#stream.state) throw noSuch('tournament');
    return this.#stream.state;
  }

  /** A decision may give the matches something to do, and they may have news, so it goes on until neither has. */
  async #advance(commands: readonly Step[]): Promise<Snapshot> {
    await this.#stream.catchUp();
    for (let steps = commands; ; steps = []) {
      const { seq } = this.#stream;
      const people = await readPeople(this.#node, this.#state);
      const news = await tendTables(this.#node, this.#state, people);
      const moment = this.#moment(people);
      await this.#stream.submit(() => {
        // What was read above is of no use once another node has moved the tournament on. It is read again.
        const isStale = this.#stream.seq > seq;
        const events = decideTournament(this.#state, isStale ? steps : [...news, ...steps], {
          ...moment,
          mayStart: moment.mayStart && !isStale,
        });
        if (!Array.isArray(events)) throw new ApiError(events.code, events.message);
        return events;
      });
      if (this.#stream.seq === seq) return this.#show(people, moment);
      this.#onAppended();
    }
  }

  #moment({ isBarred, isErased }: People): Moment {
    const { clock } = this.#node;
    const mayStart = obstacleToMatches(this.#node) === null;
    return { at: clock.now(), troubleAt: clock.troubleAt, mayStart, isBarred, isErased, freshInvitation: newId() };
  }

  #show({ nameOf }: People, moment: Moment): Snapshot {
    const state = this.#state;
    const shared = sharedView(state, this.#stream.seq, nameOf, moment);
    this.snapshot = { state, shared };
    // The rounds change only with `seq`.
    const outline = JSON.stringify({ ...shared, rounds: null });
    if (outline !== this.#shown) {
      this.#showing ??= setTimeout(() => this.#tellWatchers(), PAUSE_PER_WATCHER_MS * this.watchers.size).unref();
    }
    this.#shown = outline;
    return this.snapshot;
  }

  #tellWatchers(): void {
    this.#showing = null;
    for (const show of this.watchers) if (this.snapshot) show(this.snapshot);
  }
}
