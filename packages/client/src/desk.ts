import type { Account, Invite, NewInvite, Overview, ServerStatus, StatusChange } from '@ninelives/events';
import type { Credentials } from './http/credentials.ts';
import { type Http, route } from './http/http.ts';

/** The operator's desk. All but `status` and `enter` take the admin token. */
export class Desk {
  readonly #http: Http;
  readonly #credentials: Credentials;

  constructor(http: Http, credentials: Credentials) {
    this.#http = http;
    this.#credentials = credentials;
  }

  status(): Promise<ServerStatus> {
    return this.#http.json('GET', '/api/status', { token: null });
  }

  /** Makes an account with the code of an invitation, and acts as it from here on. */
  enter(name: string, invite: string): Promise<Account> {
    return this.#credentials.adopt(this.#http.json('POST', '/api/door', { body: { name, invite }, token: null }));
  }

  /** Makes an account that is a moderator, and acts as it from here on. */
  enterAsModerator(adminToken: string, name: string): Promise<Account> {
    return this.#credentials.adopt(this.#http.json('POST', '/api/moderators', { body: { name }, token: adminToken }));
  }

  overview(adminToken: string): Promise<Overview> {
    return this.#http.json('GET', '/api/desk', { token: adminToken });
  }

  change(adminToken: string, change: StatusChange): Promise<ServerStatus> {
    return this.#http.json('PATCH', '/api/desk', { body: change, token: adminToken, repeatable: true });
  }

  invite(adminToken: string, terms: NewInvite = {}): Promise<Invite> {
    return this.#http.json('POST', '/api/invites', { body: terms, token: adminToken });
  }

  async withdraw(adminToken: string, invite: string): Promise<void> {
    await this.#http.text('DELETE', route`/api/invites/${invite}`, { token: adminToken, repeatable: true });
  }
}
