import { hasEnded, seatOfPlayer } from '@ninelives/engine';
import { type ClientFrame, idSchema, type Player, refusal } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { PING_INTERVAL_MS, WAITING_PING_INTERVAL_MS } from '../../platform/limits/limits.ts';
import { Conversation } from '../../players/conversation.ts';
import { lostSeatOf } from '../doorkeeper.ts';
import type { LiveMatch } from '../live-match.ts';
import { mayReadLog } from '../log-access.ts';
import { leaveOrReturn, type MoveFrame, playMove, react } from '../moves.ts';
import { RELOAD_MS } from '../pace.ts';
import { reviewOffer } from '../rematch.ts';
import { seatAgain } from '../seating.ts';
import type { MatchServices } from '../services.ts';
import { Feed } from './feed.ts';
import { readFrame } from './read-frame.ts';

type Hello = Extract<ClientFrame, { type: 'hello' }>;

/** The conversation on a match's socket: a hello, and then its player's frames. */
export class Session extends Conversation {
  readonly #services: MatchServices;
  readonly #matchId: string;
  #greeting: Promise<Feed | null> | null = null;
  #feed: Feed | null = null;
  #heldMove: MoveFrame | null = null;
  #reseating: NodeJS.Timeout | undefined;

  constructor(services: MatchServices, socket: WebSocket, request: FastifyRequest<{ Params: { id: string } }>) {
    super(services, socket, request);
    this.#services = services;
    this.#matchId = request.params.id;
    if (!idSchema.safeParse(this.#matchId).success) this.connection.close('not-found');
  }

  tellNames(): void {
    this.#feed?.tellNames();
  }

  protected get hasSaidHello(): boolean {
    return this.#greeting !== null;
  }

  protected get pingIntervalMs(): number {
    return this.#feed?.match.game.status === 'lobby' ? WAITING_PING_INTERVAL_MS : PING_INTERVAL_MS;
  }

  protected async read(text: string): Promise<void> {
    const frame = readFrame(text);
    if (frame.type === 'unreadable') this.refuse(frame.id, frame.refusal);
    else if (frame.type === 'hello') await this.#greet(frame);
    else if (!this.#greeting) this.refuse(frame.type === 'move' ? frame.id : null, refusal('hello-first'));
    else await this.#act(frame, this.#feed ?? (await this.#greeting));
  }

  protected heartbeat(): void {
    if (this.#feed)
      this.connection.send({ type: 'heartbeat', seq: this.#feed.cursor, now: this.#services.clock.now() });
  }

  async #greet(hello: Hello): Promise<void> {
    if (this.#greeting) return this.refuse(null, refusal('malformed-frame', 'Say hello only once.'));
    this.#greeting = this.#welcome(hello);
    await this.#greeting;
  }

  async #welcome({ token, pass, after = 0, hash, views = false, annotations = false }: Hello): Promise<Feed | null> {
    const { clock, matches, names, presence } = this.#services;
    const account = await this.identify({ token, pass });
    if (!this.connection.isOpen) return null;
    const player = account?.id ?? null;
    const match = await matches.get(this.#matchId);
    if (hasEnded(match.game) && !(await mayReadLog(this.#services, this.#matchId, async () => player))) {
      // An older client would go on trying after a code that it does not know.
      this.connection.close(annotations ? 'log-withheld' : 'not-found');
      return null;
    }
    if (seatOfPlayer(match.game, player) === null && !this.claim('spectators', this.#matchId)) return null;
    if (player !== null) this.untilClosed(presence.arrive(player, this.#matchId));
    if (account && annotations) await seatAgain(this.#services, match, account);
    await reviewOffer(this.#services, match);

    const onAnnotated = () => {
      this.#playHeldMove();
      if (account) this.#seatAgainSoon(match, account);
    };
    const options = { player, after, hash, views, annotations, onAnnotated, names };
    const feed = new Feed(this.connection, clock, match, options);
    const starting = feed.start();
    this.untilClosed(() => feed.stop());
    await starting;
    if (this.connection.isOpen) this.#feed = feed;
    return this.#feed;
  }

  /**
   * Gives back a seat that was lost just as this socket opened, or that an older client lost. It waits first: an older
   * client may be joining with new entropy right now, and would call the log unsound if it were seated with the old.
   */
  #seatAgainSoon(match: LiveMatch, account: Player): void {
    if (match.game.status !== 'lobby' || lostSeatOf(match.circumstances, account.id)?.reason !== 'gone') return;
    clearTimeout(this.#reseating);
    const seat = () => this.connection.isOpen && this.attempt(() => seatAgain(this.#services, match, account));
    this.#reseating = setTimeout(seat, RELOAD_MS).unref();
  }

  async #act(frame: Exclude<ClientFrame, Hello>, feed: Feed | null): Promise<void> {
    if (!feed) return;
    const { match, player, seat } = feed;
    switch (frame.type) {
      case 'move':
        return this.#move(frame, feed);
      case 'react':
        if (this.isMuted) return this.refuse(null, refusal('muted'));
        return this.refuse(
          null,
          seat === null ? refusal('not-seated') : react(this.#services, match, seat, frame.reaction),
        );
      default:
        if (frame.type === 'leave' && !this.#mayLeave(player)) return this.warn('leaves');
        return this.refuse(null, await leaveOrReturn(match, player, frame.type));
    }
  }

  async #move(frame: MoveFrame, { match, player, wantsAnnotations }: Feed): Promise<void> {
    const { seq } = match.game;
    const answer = await playMove(this.#services, match, player, frame);
    if (answer.type === 'accepted' && answer.seq > seq) this.budget.refund();
    if (answer.type !== 'refused' || answer.code !== 'paused' || wantsAnnotations) return this.connection.send(answer);

    // A client that is not told when the pause ends would never send the move again, so its latest one waits.
    if (this.#heldMove && this.#heldMove.id !== frame.id) this.refuse(this.#heldMove.id, refusal('paused'));
    this.#heldMove = frame;
    this.#playHeldMove();
  }

  #playHeldMove(): void {
    const [frame, feed] = [this.#heldMove, this.#feed];
    if (!frame || !feed || feed.match.circumstances.paused) return;
    this.#heldMove = null;
    void this.attempt(() => this.#move(frame, feed));
  }

  #mayLeave(player: string | null): boolean {
    const { settings, sessions } = this.#services;
    return !settings.rateLimits || player === null || sessions.leaves.spend(player) === 0;
  }
}
