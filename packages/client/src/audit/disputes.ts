import type {
  Background,
  Case,
  Dispute,
  DisputePage,
  DisputeQuery,
  NewDispute,
  NewRuling,
  Player,
  Receipt,
  View,
} from '@ninelives/events';
import { type Http, route } from '../http/http.ts';

export class Disputes {
  readonly #http: Http;
  readonly #takeReceipt: (match: string) => Promise<Receipt>;

  constructor(http: Http, takeReceipt: (match: string) => Promise<Receipt>) {
    this.#http = http;
    this.#takeReceipt = takeReceipt;
  }

  /** Takes a receipt first, so that the server has signed the disputed action before it learns of the dispute. */
  async open(match: string, dispute: Omit<NewDispute, 'receipt'>): Promise<Dispute> {
    const body = { ...dispute, receipt: await this.#takeReceipt(match) };
    return this.#http.json('POST', route`/api/matches/${match}/disputes`, { body, repeatable: true });
  }

  /** A moderator's queue, or the disputes of a player's own matches. */
  list(query: DisputeQuery = {}): Promise<DisputePage> {
    return this.#http.json('GET', '/api/disputes', { query });
  }

  get(id: string): Promise<Dispute> {
    return this.#http.json('GET', route`/api/disputes/${id}`);
  }

  /** The dispute with its evidence and the whole log, once the match has ended. As JSON it is the case file. */
  case(id: string): Promise<Case> {
    return this.#http.json('GET', route`/api/disputes/${id}/case`);
  }

  /** The match, whether it was rated, its players' other disputes and, for a moderator, the next case. */
  background(id: string): Promise<Background> {
    return this.#http.json('GET', route`/api/disputes/${id}/background`);
  }

  /** For a player of the match, once it has ended. */
  reply(id: string, text: string): Promise<Dispute> {
    return this.#http.json('POST', route`/api/disputes/${id}/replies`, { body: { text }, repeatable: true });
  }

  /** Whether a moderator has made the match void. */
  async isVoid(match: string): Promise<boolean> {
    return (await this.#http.json<View>('GET', route`/api/matches/${match}`)).void === true;
  }

  rule(id: string, ruling: NewRuling): Promise<Dispute> {
    return this.#http.json('POST', route`/api/disputes/${id}/rulings`, { body: ruling });
  }

  async moderators(adminToken: string): Promise<Player[]> {
    return (await this.#http.json<{ moderators: Player[] }>('GET', '/api/moderators', { token: adminToken }))
      .moderators;
  }

  async setModerator(adminToken: string, player: string, moderator: boolean): Promise<void> {
    const call = { token: adminToken, repeatable: true };
    await this.#http.text(moderator ? 'PUT' : 'DELETE', route`/api/moderators/${player}`, call);
  }
}
