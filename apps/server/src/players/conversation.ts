import { type CloseReason, HEARTBEAT_MS, type Player, type Refusal, refusal, type Sanctions } from '@ninelives/events';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { ApiError } from '../platform/api-error.ts';
import { Connection } from '../platform/http/connection.ts';
import { addressOf } from '../platform/limits/address.ts';
import { FrameBudget, type Quota } from '../platform/limits/counters.ts';
import { HELLO_TIMEOUT_MS, LIMIT_MESSAGES, type Limit } from '../platform/limits/limits.ts';
import type { Platform } from '../platform/platform.ts';
import { isOutage } from '../platform/storage/errors.ts';
import { findByToken, hashToken } from './accounts.ts';
import type { Presence } from './presence.ts';
import { sanctionsOf } from './sanctions.ts';

const CLOSING_ERRORS = ['bad-token', 'not-found', 'newer-version'] as const satisfies CloseReason[];

const ignore = () => {};

export type SocketQuotas = Record<'address-sockets' | 'player-sockets' | 'spectators', Quota>;

export interface ConversationNeeds extends Platform {
  presence: Presence;
  sessions: Set<Conversation> & { quotas: SocketQuotas };
}

/** Options for the route of a socket. */
export const socketRoute = {
  websocket: true,
  async preHandler(
    { ws, socket }: Pick<FastifyRequest, 'ws' | 'socket'>,
    reply: Pick<FastifyReply, 'raw'>,
  ): Promise<void> {
    if (!ws) throw new ApiError('not-found', 'This address is a WebSocket. A proxy must pass the Upgrade header on.');
    // No reply will be sent, and the socket would keep it and its request in memory for as long as it is open.
    reply.raw.detachSocket(socket);
  },
} as const;

/** What every kind of socket has in common: limits, a token, a pulse, and an orderly end. */
export abstract class Conversation {
  readonly connection: Connection;
  /** Of the token in its hello, so that the socket can be closed when that is replaced. */
  tokenHash: string | null = null;
  /** Whether it has said hello with no token and no pass. */
  isStranger = false;
  /** Null for a stranger, and until the hello. */
  playerId: string | null = null;
  protected isMuted = false;
  protected readonly budget = new FrameBudget();
  readonly #node: ConversationNeeds;
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #releases: (() => void)[] = [];
  #inHand = 0;
  #isFinishing = false;
  #hasEnded = false;
  #onFinished: (() => void) | null = null;

  constructor(node: ConversationNeeds, socket: WebSocket, request: FastifyRequest) {
    this.#node = node;
    this.#socket = socket;
    this.#address = addressOf(request);
    this.connection = new Connection(socket, request.socket, node.signals);
  }

  protected abstract get hasSaidHello(): boolean;
  protected abstract get pingIntervalMs(): number;
  protected abstract read(text: string): Promise<void>;
  protected abstract heartbeat(): void;

  /** Frames that arrive before there is a listener are lost, so nothing may be awaited before this. */
  listen(): void {
    const socket = this.#socket;
    this.#node.sessions.add(this);
    socket.on('message', (data, isBinary) => void this.#receive(isBinary ? '' : String(data)));
    // Fastify's listener holds the request too. After an error, `ws` closes the socket with the fitting code.
    socket.removeAllListeners('error').on('error', ignore);
    socket.on('ping', () => this.#countFrame());
    socket.on('pong', () => this.#countFrame());

    let age = 0;
    const pulse = setInterval(() => {
      age += HEARTBEAT_MS;
      if (age >= HELLO_TIMEOUT_MS && !this.hasSaidHello) this.connection.close('no-hello');
      if (age % this.pingIntervalMs === 0) this.connection.probe();
      this.heartbeat();
    }, HEARTBEAT_MS);

    socket.on('close', () => {
      clearInterval(pulse);
      this.#node.sessions.delete(this);
      this.#hasEnded = true;
      for (const release of this.#releases) release();
    });
    this.claim('address-sockets', this.#address);
  }

  /** Holds the socket to what a moderator has decided about its player. */
  restrain({ mute, suspension }: Sanctions): void {
    this.isMuted = mute !== null;
    if (suspension) this.connection.close('suspended');
  }

  /** Takes no more frames, and resolves once those in hand are answered. The client sends the rest again elsewhere. */
  finish(): Promise<void> {
    this.#isFinishing = true;
    return new Promise((resolve) => {
      this.#onFinished = resolve;
      if (this.#inHand === 0) resolve();
    });
  }

  /** Never rejects. Where the outcome of some work is unknown the socket is closed, since a refusal might be a lie. */
  protected async attempt(work: () => Promise<void>): Promise<void> {
    this.#inHand++;
    try {
      await work();
    } catch (error) {
      const reason = CLOSING_ERRORS.find((code) => error instanceof ApiError && error.code === code);
      if (!reason && !isOutage(error)) this.#node.log.error({ err: error }, 'A frame failed');
      this.connection.close(reason ?? 'unavailable');
    }
    if (--this.#inHand === 0) this.#onFinished?.();
  }

  protected now(): number {
    return this.#node.clock.now();
  }

  /** Calls `release` when the socket closes, or now if it has. */
  protected untilClosed(release: () => void): void {
    if (this.#hasEnded) release();
    else this.#releases.push(release);
  }

  /** The player of a hello's token, or null if it has none. A `pass` is a member's token that admits a spectator. */
  protected async identify({ token, pass }: { token?: string | null; pass?: string | null }): Promise<Player | null> {
    const { db, switches } = this.#node;
    if (typeof token === 'string') {
      // Before the look-up, so that a token which is replaced during it closes this socket too.
      this.tokenHash = hashToken(token);
      const player = await findByToken(db, token);
      if (!player) throw new ApiError('bad-token');
      await this.#admit(player);
      return player;
    }
    const member = pass && (await findByToken(db, pass));
    if (member) {
      this.tokenHash = hashToken(pass);
      await this.#admit(member);
    } else if (switches.status.inviteOnly) throw new ApiError('bad-token');
    else this.isStranger = true;
    return null;
  }

  /** Closes the socket if the player is suspended, or has too many. */
  async #admit({ id }: Player): Promise<void> {
    this.playerId = id;
    this.restrain(await sanctionsOf(this.#node.db, id, this.now()));
    this.claim('player-sockets', id);
  }

  /** Holds a place in a quota for as long as the socket lasts. False if there is none, and then it is closed. */
  protected claim(limit: keyof SocketQuotas, key: string): boolean {
    const { settings, sessions } = this.#node;
    if (settings.rateLimits && this.connection.isOpen) {
      const release = sessions.quotas[limit].take(key);
      if (release) this.untilClosed(release);
      else this.#turnAway(limit);
    }
    return this.connection.isOpen;
  }

  protected warn(limit: Limit): void {
    this.#node.signals.emit('limited', limit);
    this.refuse(null, refusal('rate-limited', LIMIT_MESSAGES[limit]));
  }

  protected refuse(id: string | null, refused: Refusal | null): void {
    if (refused) this.connection.send({ type: 'refused', id, ...refused });
  }

  async #receive(text: string): Promise<void> {
    if (!this.#isFinishing && this.#countFrame()) await this.attempt(() => this.read(text));
  }

  /** False if the frame is not to be read, because the socket has closed or is closed for it now. */
  #countFrame(): boolean {
    if (this.#node.settings.rateLimits && !this.budget.spend()) this.#turnAway('frames');
    return this.connection.isOpen;
  }

  #turnAway(limit: Limit): void {
    if (!this.connection.isOpen) return;
    this.warn(limit);
    this.connection.close('over-limit');
  }
}
