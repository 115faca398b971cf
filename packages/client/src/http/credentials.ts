import { Listeners } from '../listeners.ts';

/** The player's token, shared by a client's calls and sockets. */
export class Credentials {
  readonly changes = new Listeners();
  readonly pass: string | undefined;
  #token: string | null;
  #replacing: Promise<unknown> = Promise.resolve();

  constructor(token: string | null, pass?: string) {
    this.pass = pass;
    this.#token = token;
  }

  get token(): string | null {
    return this.#token;
  }

  set(token: string | null): void {
    if (token === this.#token) return;
    this.#token = token;
    this.changes.tell();
  }

  /** Takes the token from an answer that is on its way. */
  adopt<Answer extends { token: string }>(request: Promise<Answer>): Promise<Answer> {
    const adopted = request.then((answer) => {
      this.set(answer.token);
      return answer;
    });
    this.#replacing = adopted.catch(() => {});
    return adopted;
  }

  /** A socket may hear that the old token is dead before the answer with the new one arrives. */
  async settled(): Promise<void> {
    await this.#replacing;
  }
}
