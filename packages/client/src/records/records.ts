import { emptyRecord, type PlayerRecord } from './record.ts';

/** Where records are kept. A browser's `localStorage` fits. */
export interface RecordStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export const RECORDS_KEPT = 100;

const INDEX = 'ninelives:records';
const keyOf = (match: string) => `ninelives:record:${match}`;

/** The records of the latest matches. Each change starts from storage, which other tabs may write to as well. */
export class Records {
  readonly #storage: RecordStorage | undefined;
  /** Whatever storage did not take, so that a full or forbidden storage never stops play. */
  readonly #unsaved = new Map<string, unknown>();

  constructor(storage?: RecordStorage) {
    this.#storage = storage;
  }

  get(match: string): PlayerRecord | null {
    const stored: Partial<PlayerRecord> = Object(this.#read(keyOf(match)));
    return stored.match === match ? { ...emptyRecord(match), ...stored } : null;
  }

  update(match: string, change: (record: PlayerRecord) => Partial<PlayerRecord>): void {
    const known = this.get(match);
    if (!known) this.#makeRoomFor(match);
    const before = known ?? emptyRecord(match);
    this.#write(keyOf(match), { ...before, ...change(before) });
  }

  /** Of two accounts at one table the first keeps the record, since a mix of both would accuse an honest server. */
  updateAs(player: string, match: string, change: (record: PlayerRecord) => Partial<PlayerRecord>): void {
    this.update(match, (record) => ((record.player ?? player) === player ? { ...change(record), player } : {}));
  }

  #makeRoomFor(match: string): void {
    const stored = this.#read(INDEX);
    const matches = [match, ...(Array.isArray(stored) ? stored : []).filter((other) => other !== match)];
    for (const oldest of matches.splice(RECORDS_KEPT)) {
      this.#unsaved.delete(keyOf(oldest));
      this.#withStorage((storage) => storage.removeItem(keyOf(oldest)));
    }
    this.#write(INDEX, matches);
  }

  #read(key: string): unknown {
    return this.#unsaved.get(key) ?? this.#withStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null'));
  }

  #write(key: string, value: unknown): void {
    this.#unsaved.set(key, value);
    this.#withStorage((storage) => {
      storage.setItem(key, JSON.stringify(value));
      this.#unsaved.delete(key);
    });
  }

  #withStorage(use: (storage: RecordStorage) => unknown): unknown {
    try {
      return this.#storage && use(this.#storage);
    } catch {
      return undefined;
    }
  }
}
