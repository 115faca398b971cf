import type { Act, ActPage, ActQuery, NewAct, QueuePage, QueueQuery, Sanctions } from '@ninelives/events';
import { type Http, route } from '../http/http.ts';
import { randomHex } from '../random.ts';

/** Reports, the queue, and what moderators do about them. */
export class Moderation {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  /** For moderators. It is logged once, however often it has to be sent. */
  act(act: NewAct): Promise<Act> {
    const body = { key: randomHex(8), ...act };
    return this.#http.json('POST', '/api/moderation/acts', { body, repeatable: true });
  }

  /** The whole log for a moderator, and for anyone else the acts that concern them. */
  log(query: ActQuery = {}): Promise<ActPage> {
    return this.#http.json('GET', '/api/moderation/acts', { query });
  }

  /** For moderators. */
  sanctions(player: string): Promise<Sanctions> {
    return this.#http.json('GET', route`/api/players/${player}/sanctions`);
  }

  /** Disputes by match and, for a moderator, reported names and messages. */
  queue(query: QueueQuery = {}): Promise<QueuePage> {
    return this.#http.json('GET', '/api/moderation/queue', { query });
  }

  async reportName(player: string, reason?: string): Promise<void> {
    await this.#http.text('POST', route`/api/players/${player}/reports`, { body: { reason }, repeatable: true });
  }

  /** For moderators. Closes a report with no act, and all the others of the same name or message. */
  async dismiss(report: string): Promise<void> {
    await this.#http.text('DELETE', route`/api/moderation/reports/${report}`, { repeatable: true });
  }
}
