import { hasEnded } from '@ninelives/engine';
import type { Annotation, MatchEvent, Move, Notice, Reaction, ServerFrame, View } from '@ninelives/events';
import { circumstancesOf, NO_CIRCUMSTANCES, withShownNames } from '@ninelives/events';
import type { PlayerVerification } from '../audit/notices.ts';
import { clientError, NineLivesError } from '../errors.ts';
import type { Credentials } from '../http/credentials.ts';
import { route } from '../http/http.ts';
import type { Nodes } from '../http/nodes.ts';
import { Listeners } from '../listeners.ts';
import type { Witness } from '../records/witness.ts';
import { Link } from './link.ts';
import { Outbox } from './outbox.ts';
import { ServerClock } from './server-clock.ts';
import { advance, type MatchState, NOTHING_KNOWN, renamed, seqOf } from './state.ts';
import { viewsOf } from './views.ts';

/** A reaction, a rematch, or the refusal of something that has no promise: `leave`, `back` or `react`. */
export type MatchNotice = Notice | { type: 'refused'; code: string; message: string };

interface Surroundings {
  nodes: Nodes;
  credentials: Credentials;
  witness: Witness;
  verify: (() => Promise<PlayerVerification>) | null;
}

/** A match as it happens, through any number of lost sockets and nodes. Get one from `Client.connect`. */
export class LiveMatch implements AsyncIterable<View> {
  readonly id: string;
  readonly #witness: Witness;
  readonly #verify: Surroundings['verify'];
  readonly #link: Link;
  readonly #outbox = new Outbox();
  readonly #clock = new ServerClock();
  readonly #changes = new Listeners();
  readonly #notices = new Listeners<MatchNotice>();
  #state: MatchState = {
    ...NOTHING_KNOWN,
    connection: 'connecting',
    error: null,
    circumstances: NO_CIRCUMSTANCES,
    names: [],
    rematch: null,
    verification: null,
  };
  /** The events as they came, which is how the player's record must have them. */
  #signed: readonly MatchEvent[] = [];
  #verifying: Promise<PlayerVerification> | null = null;
  #welcomedAs: number | null = null;
  #lastHeartbeatSeq = 0;
  /** Sent again with each new socket, until the log shows it. */
  #leaveOrBack: 'leave' | 'back' | null = null;

  constructor(id: string, { nodes, credentials, witness, verify }: Surroundings) {
    this.id = id;
    this.#witness = witness;
    witness.alarms.add((fault) => this.#publish({ verification: { sound: false, ...fault } }));
    this.#verify = verify;
    this.#link = new Link(route`/api/matches/${id}/ws`, nodes, credentials, {
      last: () => this.#state.events.at(-1),
      received: (frame) => this.#receive(frame),
      dropped: () => this.#state.connection === 'open' && this.#publish({ connection: 'reconnecting' }),
      failed: (error) => this.#end(error),
    });
  }

  // These three are bound, so that they can be handed to React's `useSyncExternalStore` and the like.
  readonly getState = (): MatchState => this.#state;
  readonly subscribe = (listener: () => void): (() => void) => this.#changes.add(listener);
  /** The time on the server's clock, by which deadlines are set. */
  readonly now = (): number => this.#clock.now();

  onNotice(listener: (notice: MatchNotice) => void): () => void {
    return this.#notices.add(listener);
  }

  /**
   * The newest view each time, until the match ends. For a player it then throws unless the log is sound.
   * Leaving the loop closes the connection.
   */
  async *[Symbol.asyncIterator](): AsyncGenerator<View, void> {
    try {
      yield* viewsOf(this);
      const verification = await this.#verifying;
      if (verification?.sound === false) {
        throw new NineLivesError(
          'unsound-log',
          `The log is unsound at event ${verification.seq}: ${verification.reason}`,
        );
      }
    } finally {
      this.close();
    }
  }

  /**
   * Answers a prompt, by default the one that is open now. Resolves with the `seq` of the move's last event once it is
   * committed and the state shows it, and rejects with a refusal's code. It is sent again until one of those happens.
   */
  move(move: Move, prompt: number = this.#state.game?.prompt?.id ?? 0): Promise<number> {
    if (this.#state.connection === 'closed') return Promise.reject(this.#state.error ?? clientError('closed'));
    // A move takes the seat back, so an earlier `leave` must not be repeated after it.
    this.#leaveOrBack = null;
    const { frame, answer } = this.#outbox.add(prompt, move);
    this.#witness.sent({ id: frame.id, prompt, move });
    if (this.#state.connection === 'open') this.#link.send(frame);
    return answer;
  }

  /** Hands the seat to a bot. */
  leave(): void {
    this.#sendLeaveOrBack('leave');
  }

  /** Takes the seat back from the bot. */
  back(): void {
    this.#sendLeaveOrBack('back');
  }

  react(reaction: Reaction): void {
    if (this.#state.connection === 'open') this.#link.send({ type: 'react', reaction });
  }

  /** Replaces the socket now. A page does so by itself when it becomes visible or comes back online. */
  resume(): void {
    this.#link.reopen();
  }

  close(): void {
    this.#end(null);
  }

  #sendLeaveOrBack(type: 'leave' | 'back'): void {
    this.#leaveOrBack = type;
    if (this.#state.connection === 'open') this.#link.send({ type });
  }

  #receive(frame: ServerFrame): void {
    if (frame.type === 'welcome') this.#welcome(frame.seat, frame.now);
    else if (frame.type === 'events') this.#fold(frame.events);
    else if (frame.type === 'heartbeat') this.#heartbeat(frame.seq, frame.now);
    else if (frame.type === 'accepted') this.#accepted(frame.id, frame.seq);
    else if (frame.type === 'refused') this.#refused(frame);
    else if (frame.type === 'annotations') this.#annotated(frame.annotations);
    else if (frame.type === 'names') this.#publish(renamed(this.#state, this.#signed, frame.names));
    else if (frame.type === 'reaction' || frame.type === 'rematch') this.#notice(frame);
  }

  #welcome(seat: number | null, now: number): void {
    this.#clock.sample(now);
    this.#welcomedAs = seat;
    const { game } = this.#state;
    if (seat === this.#state.seat || !game || game.status === 'lobby') return;
    // The cards so far were redacted for someone else.
    this.#link.reopen();
    this.#signed = [];
    this.#publish(NOTHING_KNOWN);
  }

  #fold(events: readonly MatchEvent[]): void {
    const before = this.#state;
    let after: MatchState;
    try {
      const fresh = events.filter(({ seq }) => seq > seqOf(before));
      const hasGap = fresh.some(({ seq }, index) => seq !== seqOf(before) + 1 + index);
      after = hasGap ? before : advance(before, this.#welcomedAs, withShownNames(fresh, before.names));
      if (!hasGap) this.#signed = [...this.#signed, ...fresh];
    } catch (cause) {
      this.#end(cause instanceof NineLivesError ? cause : clientError('bad-response', { cause }));
      return;
    }
    if (after === before) this.#link.retry();
    else this.#show(after);
  }

  #show(state: MatchState): void {
    const { seat, game } = state;
    if (this.#state.connection !== 'open') {
      for (const frame of this.#outbox.unanswered()) this.#link.send(frame);
      if (this.#leaveOrBack) this.#link.send({ type: this.#leaveOrBack });
    }
    if (seat === null || game?.seats[seat]?.away === (this.#leaveOrBack === 'leave')) this.#leaveOrBack = null;
    this.#outbox.resolveUpTo(seqOf(state));
    this.#witness.saw({ ...state, events: this.#signed });
    this.#publish({ ...state, verification: this.#state.verification });
    if (seat !== null && game && hasEnded(game)) this.#verifyOnce();
  }

  #verifyOnce(): void {
    if (!this.#verify || this.#verifying) return;
    this.#verifying = this.#verify();
    // A check that could not be made leaves `verification` null, and is thrown by the stream of views.
    this.#verifying.then(
      (verification) => this.#publish({ verification }),
      () => {},
    );
  }

  /** Events may be just behind the heartbeat that names them, but not a whole heartbeat behind. */
  #heartbeat(seq: number, now: number): void {
    this.#clock.sample(now);
    const isBehind = Math.min(seq, this.#lastHeartbeatSeq) > seqOf(this.#state);
    this.#lastHeartbeatSeq = seq;
    if (isBehind) this.#link.retry();
  }

  #accepted(id: string, seq: number): void {
    const accepted = this.#outbox.accept(id, seq);
    if (accepted) this.#witness.answered(id, accepted);
    this.#outbox.resolveUpTo(seqOf(this.#state));
  }

  #refused({ id, code, message }: Extract<ServerFrame, { type: 'refused' }>): void {
    if (id !== null) {
      this.#witness.answered(id, null);
      this.#outbox.refuse(id, new NineLivesError(code, message));
    } else {
      this.#leaveOrBack = null;
      this.#notices.tell({ type: 'refused', code, message });
    }
  }

  #annotated(annotations: readonly Annotation[]): void {
    const circumstances = circumstancesOf(annotations);
    this.#publish({ circumstances, rematch: circumstances.rematch });
  }

  #notice(notice: Notice): void {
    if (notice.type === 'rematch') this.#publish({ rematch: { match: notice.match, seat: notice.seat } });
    this.#notices.tell(notice);
  }

  #end(error: NineLivesError | null): void {
    if (this.#state.connection === 'closed') return;
    this.#link.close();
    this.#outbox.close(error ?? clientError('closed'));
    this.#publish({ connection: 'closed', error });
  }

  #publish(changes: Partial<MatchState>): void {
    this.#state = { ...this.#state, ...changes };
    this.#changes.tell();
  }
}
