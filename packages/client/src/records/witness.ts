import { type Fault, fault } from '@ninelives/engine';
import type { MatchEvent, Receipt } from '@ninelives/events';
import { Listeners } from '../listeners.ts';
import type { MatchState } from '../live/state.ts';
import type { AcceptedMove, PlayerRecord, SentMove } from './record.ts';
import type { Records } from './records.ts';
import { Digests } from './showing.ts';

/** Moves the head on to the last of `events`, unless they contradict it: then the old hash is the evidence. */
function moveHead({ head }: PlayerRecord, seat: number, events: readonly MatchEvent[]): Partial<PlayerRecord> {
  const last = events.at(-1);
  const followsOn = head === null || events[head.seq - 1]?.hash === head.hash;
  return last && followsOn ? { seat, head: { seq: last.seq, hash: last.hash } } : {};
}

/** Writes what one connection is sent, and what it sends, into the player's record. */
export class Witness {
  /** Told once, as soon as a receipt contradicts an event that was shown. */
  readonly alarms = new Listeners<Fault>();
  readonly #match: string;
  readonly #records: Records;
  readonly #takeReceipt: () => Promise<Receipt>;
  #digests = new Digests();
  #events: readonly MatchEvent[] = [];
  #player: string | null = null;
  #receipts: readonly Receipt[] = [];
  #hasAskedForReceipt = false;
  #hasRaisedAlarm = false;

  /** `takeReceipt` also adds it to the record. */
  constructor(match: string, records: Records, takeReceipt: () => Promise<Receipt>) {
    this.#match = match;
    this.#records = records;
    this.#takeReceipt = takeReceipt;
  }

  saw({ seat, events, game, latest }: MatchState): void {
    // A connection starts again from the first event when its seat changes.
    if (events[0] !== this.#events[0]) this.#digests = new Digests();
    this.#events = events;
    this.#player = seat === null ? null : (game?.seats[seat]?.player ?? null);
    // Watching must not push the player's own matches out of the store.
    if (seat === null && !this.#records.get(this.#match)) return;

    const digests = this.#digests.extend(events);
    this.#records.update(this.#match, (record) => {
      this.#receipts = record.receipts;
      const player = this.#player;
      const isOwn = seat !== null && player !== null && (record.player ?? player) === player;
      return {
        shown: digests.addTo(record.shown ?? [], seat),
        ...(isOwn && { player, ...moveHead(record, seat, events) }),
      };
    });
    if (latest.length === 0) this.#hasAskedForReceipt = false;
    if (seat !== null && game?.status === 'playing') this.#wantReceipt();
    this.#compareReceipts();
  }

  sent(move: SentMove): void {
    this.#note(({ unanswered = [] }) => ({ unanswered: [...unanswered, move] }));
  }

  /** `accepted` is null for a move that was refused. */
  answered(id: string, accepted: AcceptedMove | null): void {
    this.#note(({ moves, unanswered = [] }) => ({
      moves: accepted ? [...moves, accepted] : moves,
      unanswered: unanswered.filter((move) => move.id !== id),
    }));
  }

  #note(change: (record: PlayerRecord) => Partial<PlayerRecord>): void {
    if (this.#player) this.#records.updateAs(this.#player, this.#match, change);
  }

  /** Asks once after each catch-up, until the server has signed for the deal. */
  #wantReceipt(): void {
    if (this.#hasAskedForReceipt) return;
    this.#hasAskedForReceipt = true;
    const dealt = this.#events.findIndex(({ type }) => type === 'dealt') + 1;
    if (this.#receipts.some(({ seq }) => seq >= dealt)) return;
    this.#takeReceipt().then(
      (receipt) => {
        this.#receipts = [receipt];
        this.#compareReceipts();
      },
      // Play goes on without a receipt, and the final check does without it.
      () => {},
    );
  }

  #compareReceipts(): void {
    for (const { seq, hash } of this.#receipts) {
      const shown = this.#events[seq - 1]?.hash ?? hash;
      if (shown === hash || this.#hasRaisedAlarm) continue;
      this.#hasRaisedAlarm = true;
      this.alarms.tell(fault('two-faced', seq, { field: 'hash', expected: shown, found: hash }));
    }
  }
}
