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
  #news: News = { matches: [], rooms: [], tournaments: [], rulings: [] };
  #sent = '';

  constructor(services: MatchServices, socket: WebSocket, request: FastifyRequest) {
    super(services, socket, request);
    this.#services = services;
  }

  hear(news: News): void {
    this.#follow(this.connection.isOpen ? news.matches : []);
    this.#news = { ...news, matches: this.#news.matches };
    this.show();
  }

  show(): void {
    if (this.player === null) return;
    const { matches, rooms, tournaments, rulings } = this.#news;
    const attention: Attention = {
      matches: callsTo(this.player, matches, this.#services.names),
      rooms,
      tournaments,
      rulings,
    };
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

  protected async welcome(account: Player | null): Promise<void> {
    if (!account) throw new ApiError('bad-token');
    this.untilClosed(this.#services.presence.arrive(account.id, ANYWHERE));
    const newsFor = await gatherNews(this.#services, [account.id]);
    this.player = account.id;
    this.hear(newsFor(account.id));
    this.untilClosed(() => this.#follow([]));
  }

  #follow(matches: readonly LiveMatch[]): void {
    for (const match of this.#news.matches) if (!matches.includes(match)) match.audience.remove(this);
    for (const match of matches) if (!this.#news.matches.includes(match)) match.audience.add(this);
    this.#news = { ...this.#news, matches };
  }
}
