import { type RecordStorage, Shelf } from './shelf.ts';

/** The keys that one server is known to sign with: the first that it showed, and those that the player has accepted since. */
export class ServerKeys {
  readonly #shelf: Shelf;
  readonly #name: string;

  constructor(server: string, storage?: RecordStorage) {
    this.#shelf = new Shelf(storage);
    this.#name = `ninelives:keys:${server}`;
  }

  /** Oldest first. */
  known(): string[] {
    const stored = this.#shelf.read(this.#name);
    return Array.isArray(stored) ? stored : [];
  }

  /** Remembers a key that the server has shown, if it is the first. */
  meet(key: string): void {
    if (this.known().length === 0) this.accept(key);
  }

  accept(key: string): void {
    this.#shelf.write(this.#name, [...new Set([...this.known(), key])]);
  }
}
