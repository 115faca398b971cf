import { seatOfPlayer, type Viewer } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import type { Connection } from '../../platform/http/connection.ts';
import type { DatabaseClock } from '../../platform/storage/clock.ts';
import type { HiddenNames } from '../../players/hidden-names.ts';
import type { Watcher } from '../audience.ts';
import type { LiveMatch } from '../live-match.ts';
import { annotationsFor, Update } from '../update.ts';

type Joined = Extract<MatchEvent, { type: 'joined' }>;

export interface FeedOptions {
  player: string | null;
  after: number;
  /** Of event `after`, as the client holds it. */
  hash?: string;
  views: boolean;
  /** Only a client that asks for these is sent them, since an older one may not know the frame. */
  annotations: boolean;
  onAnnotated(): void;
  names: HiddenNames;
}

/** Sends one socket each event of a match once and in order, as its viewer may see it. */
export class Feed implements Watcher {
  readonly match: LiveMatch;
  readonly player: string | null;
  seat: Viewer = null;
  /** The last `seq` that the socket has. */
  cursor: number;
  isSpectator = false;
  readonly wantsAnnotations: boolean;
  readonly #onAnnotated: () => void;
  readonly #connection: Connection;
  readonly #clock: DatabaseClock;
  readonly #views: boolean;
  readonly #names: HiddenNames;
  /** The log also names those who have since given up their seats. */
  #joined: Joined[] = [];
  readonly #heldHash: string | undefined;
  /** Events that come while the catch-up is being read. Null from the welcome on. */
  #early: MatchEvent[] | null = [];

  constructor(connection: Connection, clock: DatabaseClock, match: LiveMatch, options: FeedOptions) {
    const { player, after, hash, views } = options;
    this.#connection = connection;
    this.#clock = clock;
    this.#views = views;
    this.wantsAnnotations = options.annotations;
    this.#onAnnotated = options.onAnnotated;
    this.#names = options.names;
    this.#heldHash = hash;
    this.match = match;
    this.player = player;
    this.cursor = after;
  }

  /** Joins the audience before it reads the catch-up, so that no event can fall between the two. */
  async start(): Promise<void> {
    this.match.audience.add(this);
    if (this.#views) await this.match.keepPerspectives();
    const stored = await this.match.eventsAfter(Math.max(0, this.cursor - 1));
    if (this.cursor > this.match.game.seq) return this.#connection.close('ahead-of-log');
    // A restore from a backup takes a match back, and it may since have grown past the client again.
    const held = stored.find(({ seq }) => seq === this.cursor);
    if (held && held.hash !== (this.#heldHash ?? held.hash)) return this.#connection.close('other-history');
    const readUpTo = stored.at(-1)?.seq ?? 0;
    const missed = [...stored, ...(this.#early ?? []).filter(({ seq }) => seq > readUpTo)];
    this.#early = null;
    this.#joined = missed.filter((event) => event.type === 'joined');
    this.tellNames();
    this.#send(
      new Update(
        this.match.table,
        missed.filter(({ seq }) => seq > this.cursor),
      ),
      true,
    );
    this.annotated();
    const { rematch } = this.match.circumstances;
    if (rematch) this.#connection.send({ type: 'rematch', ...rematch });
  }

  annotated(): void {
    if (this.#early) return;
    const annotations = annotationsFor(this.player, this.match);
    if (this.wantsAnnotations) this.#connection.send({ type: 'annotations', annotations });
    this.#onAnnotated();
  }

  /** Events go out as they were signed, so the names to show in their place go beside them, and before them. */
  tellNames(): void {
    if (this.#early || !this.wantsAnnotations) return;
    const names = this.#names.at([...this.match.game.seats, ...this.#joined]);
    if (names.length > 0) this.#connection.send({ type: 'names', names });
  }

  stop(): void {
    this.match.audience.remove(this);
  }

  show(update: Update): void {
    if (this.#early) this.#early.push(...update.events);
    else if (update.table.game.seq > this.cursor) this.#send(update, false);
  }

  announce(frame: string): void {
    if (!this.#early) this.#connection.sendText(frame);
  }

  #send(update: Update, isFirst: boolean): void {
    const { game } = update.table;
    const seat = seatOfPlayer(game, this.player);
    if (isFirst || seat !== this.seat) {
      this.#connection.send({ type: 'welcome', seat, seq: game.seq, now: this.#clock.now() });
    }
    this.#connection.sendText(update.frameFor(seat, this.cursor, this.#views));
    this.seat = seat;
    this.cursor = game.seq;
    this.isSpectator = seat === null && (this.player === null || game.status !== 'lobby');
  }
}
