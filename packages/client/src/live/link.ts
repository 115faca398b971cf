import { CLOSES, type ClientFrame, HEARTBEAT_MS, type Head, type ServerFrame } from '@ninelives/events';
import { NineLivesError } from '../errors.ts';
import type { Credentials } from '../http/credentials.ts';
import type { Nodes } from '../http/nodes.ts';
import { openSocket, type Socket } from './socket.ts';

/** A locked phone drops its socket and says nothing, so a page that wakes must not trust the one it has. */
function onWake(listener: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const watching = new AbortController();
  const { signal } = watching;
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && listener(), { signal });
  // An offline browser can still reach a server on the same machine, so going offline tries a new socket too.
  for (const change of ['online', 'offline']) {
    document.defaultView?.addEventListener(change, () => listener(), { signal });
  }
  return () => watching.abort();
}

interface LinkHandlers<Frame> {
  /** The last event held, from which a new socket resumes. */
  last(): Head | undefined;
  received(frame: Frame): void;
  /** The socket is gone, and another will follow. */
  dropped(): void;
  /** The server has said that trying again is useless. */
  failed(error: NineLivesError): void;
}

/** Two missed heartbeats, and some slack. */
export const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const OVER_LIMIT_PAUSE_MS = 2000;

/** A connection that outlives its sockets: it notices a dead one and says hello again on the next node. */
export class Link<Frame extends { type: string } = ServerFrame> {
  readonly #path: string;
  readonly #nodes: Nodes;
  readonly #credentials: Credentials;
  readonly #handlers: LinkHandlers<Frame>;
  readonly #subscriptions: (() => void)[];
  #socket: Socket | null = null;
  #node = '';
  /** Waits out the silence while there is a socket, and the pause while there is none. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #closed = false;

  constructor(path: string, nodes: Nodes, credentials: Credentials, handlers: LinkHandlers<Frame>) {
    this.#path = path;
    this.#nodes = nodes;
    this.#credentials = credentials;
    this.#handlers = handlers;
    this.#subscriptions = [credentials.changes.add(() => this.reopen()), onWake(() => this.reopen())];
    this.#open();
  }

  send(frame: ClientFrame): void {
    this.#socket?.send(frame);
  }

  /** Replaces the socket at once. */
  reopen(): void {
    this.#openAfter(0);
  }

  /** Gives up on this node, and tries the next after a pause. */
  retry(extraPauseMs = 0): void {
    this.#nodes.failed(this.#node);
    this.#openAfter(extraPauseMs + this.#nodes.pauseAfter(++this.#failures));
  }

  close(): void {
    this.#closed = true;
    this.#abandon();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  #open(): void {
    this.#node = this.#nodes.current;
    this.#socket = openSocket<Frame>(this.#node.replace(/^http/, 'ws') + this.#path, {
      opened: () => {
        const { seq = 0, hash } = this.#handlers.last() ?? {};
        const { token, pass } = this.#credentials;
        this.send({ type: 'hello', token: token ?? undefined, pass, after: seq, hash, annotations: true });
      },
      received: (frame) => {
        // A welcome does not reset the pause, or a node that fails just after it would be retried at full speed.
        if (frame.type === 'heartbeat' || frame.type === 'accepted') this.#failures = 0;
        this.#expectFrame();
        this.#handlers.received(frame);
      },
      closed: (code) => void this.#closedWith(code),
    });
    this.#expectFrame();
  }

  async #closedWith(code: number): Promise<void> {
    const [reason, close] = Object.entries(CLOSES).find(([, known]) => known.code === code) ?? [];
    if (!reason || !close || close.resume) return this.retry(reason === 'over-limit' ? OVER_LIMIT_PAUSE_MS : 0);

    const { token } = this.#credentials;
    this.#abandon();
    if (reason === 'bad-token') await this.#credentials.settled();
    if (token === this.#credentials.token) this.#handlers.failed(new NineLivesError(reason, close.meaning));
  }

  #expectFrame(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  #openAfter(pauseMs: number): void {
    if (this.#closed) return;
    this.#abandon();
    this.#timer = setTimeout(() => this.#open(), pauseMs);
    this.#handlers.dropped();
  }

  #abandon(): void {
    clearTimeout(this.#timer);
    this.#socket?.abandon();
    this.#socket = null;
  }
}
