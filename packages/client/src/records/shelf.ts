/** Where records are kept. A browser's `localStorage` fits. */
export interface RecordStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** JSON values in a storage that may be missing, full or forbidden, none of which must stop play. */
export class Shelf {
  readonly #storage: RecordStorage | undefined;
  /** Whatever storage did not take. */
  readonly #unsaved = new Map<string, unknown>();

  constructor(storage?: RecordStorage) {
    this.#storage = storage;
  }

  read(key: string): unknown {
    return this.#unsaved.get(key) ?? this.#withStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null'));
  }

  write(key: string, value: unknown): void {
    this.#unsaved.set(key, value);
    this.#withStorage((storage) => {
      storage.setItem(key, JSON.stringify(value));
      this.#unsaved.delete(key);
    });
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#withStorage((storage) => storage.removeItem(key));
  }

  #withStorage(use: (storage: RecordStorage) => unknown): unknown {
    try {
      return this.#storage && use(this.#storage);
    } catch {
      return undefined;
    }
  }
}
