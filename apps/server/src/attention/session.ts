import { isDeepStrictEqual } from 'node:util';
import { type Attention, type Player, USUAL_STATUS } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import type { Watcher } from '../matches/audience.ts';
import type { LiveMatch } from '../matches/live-match.ts';
import type { MatchServices } from '../matches/services.ts';
import { ApiError } from '../platform/api-error.ts';
import { Listener } from '../players/listener.ts';
import { ANYWHERE } from '../players/whereabouts.ts';
import { callsTo } from './calls.ts';
import { gatherNews, type News } from './news.ts';

/** The socket that a player has on every page. It follows their matches as a spectator does, off the path of a move. */
export class AttentionSession extends Listener implements Watcher {
  readonly isSpectator = true;
  /** Null until it has been welcomed. */
  player: string | null = null;
  readonly #services: MatchServices;
  #news: News | null = null;
  #followed: readonly LiveMatch[] = [];
  #sent = '';

  constructor(services: MatchServices, socket: WebSocket, request: FastifyRequest) {
    super(services, socket, request);
    this.#services = services;
  }

  hear(news: News): void {
    this.#follow(this.connection.isOpen ? news.matches : []);
    this.#news = news;
    this.show();
  }

  show(): void {
    if (this.player === null || this.#news === null) return;
    const attention: Attention = { ...this.#news, matches: callsTo(this.player, this.#followed, this.#services.names) };
    const { status } = this.#services.switches;
    if (!isDeepStrictEqual(status, USUAL_STATUS)) attention.server = status;
    const frame = JSON.stringify({ type: 'attention', attention });
    if (frame !== this.#sent) this.connection.sendText(frame);
    this.#sent = frame;
  }

  annotated(): void {
    this.show();
  }

  announce(): void {}

  /** It stays open to a suspended player, who is told by it why, and when that is over. */
  override restrain(): void {}

  protected async welcome(account: Player | null): Promise<void> {
    if (!account) throw new ApiError('bad-token');
    this.untilClosed(this.#services.presence.arrive(account.id, ANYWHERE));
    const newsFor = await gatherNews(this.#services, [account.id]);
    this.player = account.id;
    this.hear(newsFor(account.id));
    this.untilClosed(() => this.#follow([]));
  }

  #follow(matches: readonly LiveMatch[]): void {
    for (const match of this.#followed) if (!matches.includes(match)) match.audience.remove(this);
    for (const match of matches) if (!this.#followed.includes(match)) match.audience.add(this);
    this.#followed = matches;
  }
}
