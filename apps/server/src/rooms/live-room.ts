import type { Room } from '@ninelives/events';
import type { MatchServices } from '../matches/services.ts';
import { findVoid } from '../matches/storage/no-result.ts';
import { ApiError, noSuch } from '../platform/api-error.ts';
import { obstacleToMatches } from '../platform/new-matches.ts';
import { newId } from '../platform/storage/ids.ts';
import type { HiddenNames } from '../players/hidden-names.ts';
import type { Whereabouts } from '../players/whereabouts.ts';
import { type ChatRow, readChat } from './chat/messages.ts';
import { decideRoom, type Step } from './decide.ts';
import type { RoomFact } from './events.ts';
import { type Attendance, absenceFromRoom, type Moment } from './moment.ts';
import { tendMatch } from './room-match.ts';
import type { RoomState } from './state.ts';
import { type RoomStream, roomStream } from './storage.ts';
import { ownView, sharedView } from './view.ts';

/** A room as it may be shown: all of it is committed, and its match exists. */
export interface Snapshot {
  state: RoomState;
  shared: Omit<Room, 'you'>;
  chat: readonly ChatRow[];
}

type Outcome = 'unchanged' | 'appended' | 'overtaken';

export const viewFor = ({ state, shared }: Snapshot, player: string | null): Room => ({
  ...shared,
  you: ownView(state, player),
});

export const placesOf = ({ id, match }: RoomState): string[] => (match ? [id, match.id] : [id]);

const withShownNames = (room: RoomState, names: HiddenNames): RoomState => ({
  ...room,
  members: names.over(room.members),
  played: room.played.map((match) => ({ ...match, order: names.over(match.order) })),
});

/** This node's cached fold of one room, and the sockets that follow it. */
export class LiveRoom {
  readonly watchers = new Set<(snapshot: Snapshot) => void>();
  snapshot: Snapshot | null = null;
  readonly #node: MatchServices;
  readonly #id: string;
  readonly #stream: RoomStream;
  readonly #onAppended: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #nextRefresh: Promise<Snapshot> | null = null;

  constructor(node: MatchServices, id: string, onAppended: () => void) {
    this.#node = node;
    this.#id = id;
    this.#stream = roomStream(node.db, id);
    this.#onAppended = onAppended;
  }

  /** Reads what has changed, does what follows from it, and shows it. Callers who wait together share one round. */
  refresh(): Promise<Snapshot> {
    this.#nextRefresh ??= this.#enqueue(() => {
      this.#nextRefresh = null;
      return this.#round([], null);
    });
    return this.#nextRefresh;
  }

  /** The same with steps to take for a player, who is here by that very fact. Rejects if one is refused. */
  submit(actor: string | null, steps: readonly Step[]): Promise<Snapshot> {
    return this.#enqueue(() => this.#round(steps, actor));
  }

  /** Whether time, or people coming and going, have changed anything. It needs no query of its own. */
  isOutdatedBy(whereabouts: Whereabouts): boolean {
    if (!this.snapshot) return true;
    const { state, shared } = this.snapshot;
    const attendance = this.#attendance(state, whereabouts, null);
    const due = decideRoom(state, [], { ...attendance, fresh: state.next, obstacle: obstacleToMatches(this.#node) });
    const isDue = Array.isArray(due) && due.length > 0;
    return isDue || JSON.stringify(sharedView(state, shared.seq, attendance)) !== JSON.stringify(shared);
  }

  settled(): Promise<unknown> {
    return this.#queue;
  }

  #enqueue(work: () => Promise<Snapshot>): Promise<Snapshot> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  get #state(): RoomState {
    if (!this.#stream.state) throw noSuch('room');
    return this.#stream.state;
  }

  async #round(steps: readonly Step[], actor: string | null): Promise<Snapshot> {
    const { db, names } = this.#node;
    // The chat is read first. Then the room is at least as new, and knows the match that an aside is kept from.
    const chat = await readChat(db, this.#id);
    await this.#stream.catchUp();
    const attendance = await this.#settle(steps, actor);

    const state = withShownNames(this.#state, names);
    const lines = chat.map((row) => ({ ...row, name: names.of(row.player_id, row.name) }));
    this.snapshot = { state, shared: sharedView(state, this.#stream.seq, attendance), chat: lines };
    for (const show of this.watchers) show(this.snapshot);
    return this.snapshot;
  }

  /** Takes the steps and all that follows from them. Returns the attendance that it last went by. */
  async #settle(steps: readonly Step[], actor: string | null): Promise<Attendance> {
    const players = [...this.#state.members.map(({ player }) => player), ...(actor === null ? [] : [actor])];
    const whereabouts = await this.#node.presence.locate(players, placesOf(this.#state));
    const located = new Set(players);
    const attendance = this.#attendance(this.#state, whereabouts, (player) => player === actor || !located.has(player));

    for (let untaken = steps; ; untaken = []) {
      const { seq } = this.#stream;
      const outcome = await this.#decide(seq, [await this.#newsOfMatches(), ...untaken], attendance);
      // The other node may have seen someone arrive, whom this attendance would count as gone.
      if (outcome === 'overtaken') return this.#settle(untaken, actor);
      if (outcome === 'unchanged') return attendance;
      this.#onAppended();
    }
  }

  /** `isNew` names those who are here although `whereabouts` does not say so: they have only just asked for something. */
  #attendance(room: RoomState, whereabouts: Whereabouts, isNew: ((player: string) => boolean) | null): Attendance {
    const absenceOf = (player: string) => (isNew?.(player) ? 0 : absenceFromRoom(whereabouts, player, placesOf(room)));
    return { at: this.#node.clock.now(), absenceOf };
  }

  /** Decides on the room as it was at `seq`, and does nothing if another node has changed it since. */
  async #decide(seq: number, steps: readonly Step[], attendance: Attendance): Promise<Outcome> {
    const fresh = { id: newId(), seed: this.#node.newSeed() };
    const moment: Moment = { ...attendance, fresh, obstacle: obstacleToMatches(this.#node) };
    let isOvertaken = false;
    await this.#stream.submit(() => {
      isOvertaken = this.#stream.seq > seq;
      const events = isOvertaken ? [] : decideRoom(this.#state, steps, moment);
      if (!Array.isArray(events)) throw new ApiError(events.code, events.message);
      return events;
    });
    if (isOvertaken) return 'overtaken';
    return this.#stream.seq > seq ? 'appended' : 'unchanged';
  }

  async #isUpToDate(): Promise<boolean> {
    const { seq } = this.#stream;
    await this.#stream.catchUp();
    return this.#stream.seq === seq;
  }

  /** The end of the match under way, and rulings on this evening's. */
  async #newsOfMatches(): Promise<Step> {
    const { match, played } = this.#state;
    const result = match && (await tendMatch(this.#node, this.#state, match, () => this.#isUpToDate()));
    const ids = played.map(({ id }) => id);
    const voided = await findVoid(this.#node.db, ids);
    return (room) => {
      const rulings = ids.flatMap((id): RoomFact[] => {
        const isVoid = voided.has(id);
        const isNews = room.played.some((one) => one.id === id && one.outcome === (isVoid ? 'counted' : 'void'));
        return isNews ? [{ type: 'ruled', match: id, isVoid }] : [];
      });
      return result && room.match?.id === result.id ? [...rulings, { type: 'finished', match: result }] : rulings;
    };
  }
}
