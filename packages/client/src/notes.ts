import type { Notebook } from '@ninelives/events';
import { type Http, route } from './http/http.ts';

/** A player's notes on ended matches. `seq` is any event of the action that a note is about. */
export class Notes {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  own(match: string): Promise<Notebook> {
    return this.#http.json('GET', route`/api/matches/${match}/notes`);
  }

  /** Anybody's notes, by the `id` that they shared. */
  shared(id: string): Promise<Notebook> {
    return this.#http.json('GET', route`/api/notes/${id}`);
  }

  /** Replaces the note that the action has already. */
  write(match: string, seq: number, text: string): Promise<Notebook> {
    return this.#http.json('PUT', route`/api/matches/${match}/notes/${seq}`, { body: { text }, repeatable: true });
  }

  remove(match: string, seq: number): Promise<Notebook> {
    return this.#http.json('DELETE', route`/api/matches/${match}/notes/${seq}`, { repeatable: true });
  }

  /** Removes every note on the match. Links to them stop working for good. */
  clear(match: string): Promise<Notebook> {
    return this.#http.json('DELETE', route`/api/matches/${match}/notes`, { repeatable: true });
  }
}
