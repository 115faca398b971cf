import { type Account, type IssuedCode, type PersonalData, type Recovery, SESSION_HEADER } from '@ninelives/events';
import type { Credentials } from './http/credentials.ts';
import { type Http, route } from './http/http.ts';

const ofSession = { headers: { [SESSION_HEADER]: '1' }, repeatable: true };

/** Keeping an account, getting it back, and ending it. */
export class Accounts {
  readonly #http: Http;
  readonly #credentials: Credentials;

  constructor(http: Http, credentials: Credentials) {
    this.#http = http;
    this.#credentials = credentials;
  }

  /** When the player's recovery code was made, or null if they have none. */
  async recovery(): Promise<Recovery | null> {
    return (await this.#http.json<{ recovery: Recovery | null }>('GET', '/api/me/recovery')).recovery;
  }

  /** Any earlier code stops working. */
  makeCode(): Promise<IssuedCode> {
    return this.#http.json('POST', '/api/me/recovery');
  }

  /** The same for a player who has lost their code. */
  issueCode(adminToken: string, player: string): Promise<IssuedCode> {
    return this.#http.json('POST', route`/api/players/${player}/recovery`, { token: adminToken });
  }

  /** Signs in by a recovery code, and acts as its player from here on. */
  recover(code: string): Promise<Account> {
    const call = { body: { code }, token: null, repeatable: true };
    return this.#credentials.adopt(this.#http.json('POST', '/api/recovery', call));
  }

  /** All that the server holds of the player. */
  data(): Promise<PersonalData> {
    return this.#http.json('GET', '/api/me/data');
  }

  /** Erases the account for good. If it fails, call it again. */
  async erase(): Promise<void> {
    await this.#http.text('DELETE', '/api/me', { repeatable: true });
    this.#credentials.set(null);
  }

  /** The account in the browser's cookie. This and the next two work only on the server's own pages. */
  async session(): Promise<Account | null> {
    const call = { ...ofSession, token: null };
    return (await this.#http.json<{ account: Account | null }>('GET', '/api/session', call)).account;
  }

  async keepSession(): Promise<void> {
    await this.#http.text('PUT', '/api/session', ofSession);
  }

  async endSession(): Promise<void> {
    await this.#http.text('DELETE', '/api/session', { ...ofSession, token: null });
  }
}
