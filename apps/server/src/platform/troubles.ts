import type { Logger } from './log.ts';

export interface Trouble {
  /** What is wrong and what to do about it, for the operator. It holds no secret, since `/readyz` shows it. */
  message: string;
  /** Whether moves cannot be committed, so that a balancer should send players elsewhere. */
  stopsPlay: boolean;
}

/** What is wrong with this node now. A trouble is logged when it begins, changes or ends, however often it is met. */
export class Troubles {
  readonly #log: Logger;
  readonly #current = new Map<string, Trouble>();

  constructor(log: Logger) {
    this.#log = log;
  }

  /** `name` labels a metric, so it comes from a short fixed list. */
  raise(name: string, trouble: Trouble, cause?: unknown): void {
    const isNews = this.#current.get(name)?.message !== trouble.message;
    this.#current.set(name, trouble);
    if (isNews) this.#log[trouble.stopsPlay ? 'error' : 'warn']({ trouble: name, err: cause }, trouble.message);
  }

  clear(name: string, message: string): void {
    if (this.#current.delete(name)) this.#log.info({ trouble: name }, message);
  }

  get current(): ReadonlyMap<string, Trouble> {
    return this.#current;
  }
}
