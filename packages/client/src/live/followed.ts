import type { NineLivesError } from '../errors.ts';
import type { Credentials } from '../http/credentials.ts';
import type { Nodes } from '../http/nodes.ts';
import { Listeners } from '../listeners.ts';
import { Link } from './link.ts';
import { ServerClock } from './server-clock.ts';

export interface ConnectionState {
  readonly connection: 'connecting' | 'open' | 'reconnecting' | 'closed';
  /** Why the connection is closed, unless `close` did it. */
  readonly error: NineLivesError | null;
}

/** Something that the server sends whole whenever it changes, followed through any number of lost sockets. */
export abstract class Followed<Frame extends { type: string; now?: number }, Known> {
  readonly #link: Link<Frame>;
  readonly #clock = new ServerClock();
  readonly #changes = new Listeners();
  #state: Known & ConnectionState;

  constructor(path: string, { nodes, credentials }: { nodes: Nodes; credentials: Credentials }, nothingKnown: Known) {
    this.#state = { ...nothingKnown, connection: 'connecting', error: null };
    this.#link = new Link<Frame>(path, nodes, credentials, {
      last: () => undefined,
      received: (frame) => (frame.now === undefined ? this.receive(frame) : this.#clock.sample(frame.now)),
      dropped: () => this.#state.connection === 'open' && this.publish({}, { connection: 'reconnecting' }),
      failed: (error) => this.#end(error),
    });
  }

  // These three are bound, so that they can be handed to React's `useSyncExternalStore` and the like.
  readonly getState = (): Known & ConnectionState => this.#state;
  readonly subscribe = (listener: () => void): (() => void) => this.#changes.add(listener);
  /** The time on the server's clock. */
  readonly now = (): number => this.#clock.now();

  close(): void {
    this.#end(null);
  }

  protected abstract receive(frame: Frame): void;

  protected publish(known: Partial<Known>, connection: Partial<ConnectionState> = { connection: 'open' }): void {
    this.#state = { ...this.#state, ...known, ...connection };
    this.#changes.tell();
  }

  #end(error: NineLivesError | null): void {
    if (this.#state.connection === 'closed') return;
    this.#link.close();
    this.publish({}, { connection: 'closed', error });
  }
}
