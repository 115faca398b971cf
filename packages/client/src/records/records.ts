import { emptyRecord, type PlayerRecord } from './record.ts';
import { type RecordStorage, Shelf } from './shelf.ts';

export const RECORDS_KEPT = 100;

const INDEX = 'ninelives:records';
const keyOf = (match: string) => `ninelives:record:${match}`;

/** The records of the latest matches. Each change starts from storage, which other tabs may write to as well. */
export class Records {
  readonly #shelf: Shelf;

  constructor(storage?: RecordStorage) {
    this.#shelf = new Shelf(storage);
  }

  get(match: string): PlayerRecord | null {
    const stored: Partial<PlayerRecord> = Object(this.#shelf.read(keyOf(match)));
    return stored.match === match ? { ...emptyRecord(match), ...stored } : null;
  }

  update(match: string, change: (record: PlayerRecord) => Partial<PlayerRecord>): void {
    const known = this.get(match);
    if (!known) this.#makeRoomFor(match);
    const before = known ?? emptyRecord(match);
    this.#shelf.write(keyOf(match), { ...before, ...change(before) });
  }

  /** If two accounts share a device and a match, only the first is recorded. A mixed record would accuse an honest server. */
  updateAs(player: string, match: string, change: (record: PlayerRecord) => Partial<PlayerRecord>): void {
    this.update(match, (record) => ((record.player ?? player) === player ? { ...change(record), player } : {}));
  }

  #makeRoomFor(match: string): void {
    const stored = this.#shelf.read(INDEX);
    const matches = [match, ...(Array.isArray(stored) ? stored : []).filter((other) => other !== match)];
    for (const oldest of matches.splice(RECORDS_KEPT)) this.#shelf.remove(keyOf(oldest));
    this.#shelf.write(INDEX, matches);
  }
}
