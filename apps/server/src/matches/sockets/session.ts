import { seatOfPlayer } from '@ninelives/engine';
import { type ClientFrame, type CloseReason, type Refusal, refusal } from '@ninelives/events';
import { ApiError } from '../../platform/api-error.ts';
import type { Connection } from '../../platform/http/connection.ts';
import type { Allowance } from '../../platform/limits/allowance.ts';
import { FrameBudget } from '../../platform/limits/frame-budget.ts';
import { LIMIT_MESSAGES, type Limit } from '../../platform/limits/limits.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import { isOutage } from '../../platform/storage/errors.ts';
import { hashToken } from '../../players/accounts.ts';
import { playerWithToken } from '../../players/authentication.ts';
import type { Foundations } from '../foundations.ts';
import type { Matches } from '../matches.ts';
import { changePresence, playMove, react } from '../moves.ts';
import { Feed } from './feed.ts';
import { readFrame } from './read-frame.ts';

const CLOSING_ERRORS = ['bad-token', 'not-found', 'newer-version'] as const satisfies CloseReason[];

export type SocketQuotas = Record<'address-sockets' | 'player-sockets' | 'spectators', Quota>;

interface Needs extends Foundations {
  matches: Matches;
  sessions: { quotas: SocketQuotas; leaves: Allowance };
}

/** The conversation on one socket: a hello, and then its player's frames. */
export class Session {
  readonly connection: Connection;
  /** Of the token in its hello, so that the socket can be closed when that is replaced. */
  tokenHash: string | null = null;
  readonly #services: Needs;
  readonly #matchId: string;
  readonly #budget = new FrameBudget();
  readonly #claims: (() => void)[] = [];
  #inHand = 0;
  #isFinishing = false;
  #onFinished: (() => void) | null = null;
  #greeting: Promise<Feed | null> | null = null;
  #feed: Feed | null = null;

  constructor(services: Needs, connection: Connection, matchId: string) {
    this.#services = services;
    this.connection = connection;
    this.#matchId = matchId;
  }

  get hasSaidHello(): boolean {
    return this.#greeting !== null;
  }

  /** Null until the socket has been welcomed. */
  get feed(): Feed | null {
    return this.#feed;
  }

  /** Never rejects. Where the outcome of a frame is unknown the socket is closed, since a refusal might be a lie. */
  async receive(text: string): Promise<void> {
    if (this.#isFinishing || !this.countFrame()) return;
    this.#inHand++;
    try {
      const frame = readFrame(text);
      if (frame.type === 'unreadable') this.#refuse(frame.id, frame.refusal);
      else if (frame.type === 'hello') await this.#greet(frame);
      else if (!this.#greeting) this.#refuse(frame.type === 'move' ? frame.id : null, refusal('hello-first'));
      else await this.#act(frame, this.#feed ?? (await this.#greeting));
    } catch (error) {
      const reason = CLOSING_ERRORS.find((code) => error instanceof ApiError && error.code === code);
      if (!reason && !isOutage(error)) this.#services.log.error({ err: error, match: this.#matchId }, 'A frame failed');
      this.connection.close(reason ?? 'unavailable');
    }
    if (--this.#inHand === 0) this.#onFinished?.();
  }

  /** False if the frame is not to be read, because the socket has closed or is closed for it now. */
  countFrame(): boolean {
    if (this.#services.settings.rateLimits && !this.#budget.spend()) this.#turnAway('frames');
    return this.connection.isOpen;
  }

  /** Holds a place in a quota for as long as the socket lasts. False if there is none, and then it is closed. */
  claim(limit: keyof SocketQuotas, key: string): boolean {
    const { settings, sessions } = this.#services;
    if (settings.rateLimits && this.connection.isOpen) {
      const release = sessions.quotas[limit].take(key);
      if (release) this.#claims.push(release);
      else this.#turnAway(limit);
    }
    return this.connection.isOpen;
  }

  /** Takes no more frames, and resolves once those in hand are answered. The client sends the rest again elsewhere. */
  finish(): Promise<void> {
    this.#isFinishing = true;
    return new Promise((resolve) => {
      this.#onFinished = resolve;
      if (this.#inHand === 0) resolve();
    });
  }

  heartbeat(): void {
    if (this.#feed)
      this.connection.send({ type: 'heartbeat', seq: this.#feed.cursor, now: this.#services.clock.now() });
  }

  end(): void {
    this.#feed?.stop();
    for (const release of this.#claims) release();
  }

  async #greet(hello: Extract<ClientFrame, { type: 'hello' }>): Promise<void> {
    if (this.#greeting) return this.#refuse(null, refusal('malformed-frame', 'Say hello only once.'));
    this.#greeting = this.#welcome(hello);
    await this.#greeting;
  }

  async #welcome({
    token,
    after = 0,
    hash,
    views = false,
  }: Extract<ClientFrame, { type: 'hello' }>): Promise<Feed | null> {
    const { db, clock, matches } = this.#services;
    this.tokenHash = typeof token === 'string' ? hashToken(token) : null;
    const player = typeof token === 'string' ? (await playerWithToken(db, token)).id : null;
    if (player !== null && !this.claim('player-sockets', player)) return null;
    const match = await matches.get(this.#matchId);
    if (seatOfPlayer(match.game, player) === null && !this.claim('spectators', this.#matchId)) return null;
    const feed = new Feed(this.connection, clock, match, { player, after, hash, views });
    try {
      await feed.start();
      if (this.connection.isOpen) this.#feed = feed;
      return this.#feed;
    } finally {
      if (!this.#feed) feed.stop();
    }
  }

  async #act(frame: Exclude<ClientFrame, { type: 'hello' }>, feed: Feed | null): Promise<void> {
    if (!feed) return;
    const { match, player, seat } = feed;
    switch (frame.type) {
      case 'move': {
        const { seq } = match.game;
        const answer = await playMove(this.#services, match, player, frame);
        if (answer.type === 'accepted' && answer.seq > seq) this.#budget.refund();
        return this.connection.send(answer);
      }
      case 'react':
        return this.#refuse(
          null,
          seat === null ? refusal('not-seated') : react(this.#services, match, seat, frame.reaction),
        );
      default:
        if (frame.type === 'leave' && !this.#mayLeave(player)) return this.#warn('leaves');
        return this.#refuse(null, await changePresence(match, player, frame.type));
    }
  }

  #mayLeave(player: string | null): boolean {
    const { settings, sessions } = this.#services;
    return !settings.rateLimits || player === null || sessions.leaves.spend(player) === 0;
  }

  #warn(limit: Limit): void {
    this.#services.signals.emit('limited', limit);
    this.#refuse(null, refusal('rate-limited', LIMIT_MESSAGES[limit]));
  }

  #turnAway(limit: Limit): void {
    if (!this.connection.isOpen) return;
    this.#warn(limit);
    this.connection.close('over-limit');
  }

  #refuse(id: string | null, refused: Refusal | null): void {
    if (refused) this.connection.send({ type: 'refused', id, ...refused });
  }
}
