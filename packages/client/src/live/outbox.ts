import type { ClientFrame, Move } from '@ninelives/events';
import type { NineLivesError } from '../errors.ts';
import { randomHex } from '../random.ts';
import type { AcceptedMove } from '../records/record.ts';

type MoveFrame = Extract<ClientFrame, { type: 'move' }>;

interface Entry {
  frame: MoveFrame;
  acceptedAt: number | null;
  resolve(seq: number): void;
  reject(error: NineLivesError): void;
}

const MOVE_ID_BYTES = 8;

/** Moves whose fate is open. Each keeps its id, so that sending it again cannot play it twice. */
export class Outbox {
  readonly #entries = new Map<string, Entry>();

  add(prompt: number, move: Move): { frame: MoveFrame; answer: Promise<number> } {
    const frame: MoveFrame = { type: 'move', id: randomHex(MOVE_ID_BYTES), prompt, move };
    const answer = new Promise<number>((resolve, reject) => {
      this.#entries.set(frame.id, { frame, acceptedAt: null, resolve, reject });
    });
    return { frame, answer };
  }

  unanswered(): MoveFrame[] {
    return [...this.#entries.values()].filter(({ acceptedAt }) => acceptedAt === null).map(({ frame }) => frame);
  }

  /** Returns the move, the first time that it is accepted. */
  accept(id: string, seq: number): AcceptedMove | null {
    const entry = this.#entries.get(id);
    if (entry?.acceptedAt !== null) return null;
    entry.acceptedAt = seq;
    return { id, prompt: entry.frame.prompt, move: entry.frame.move, seq };
  }

  refuse(id: string, error: NineLivesError): void {
    this.#entries.get(id)?.reject(error);
    this.#entries.delete(id);
  }

  /** An accepted move resolves only once its events are in, so that whoever awaits it never acts on an older view. */
  resolveUpTo(seq: number): void {
    for (const [id, { acceptedAt, resolve }] of this.#entries) {
      if (acceptedAt === null || acceptedAt > seq) continue;
      resolve(acceptedAt);
      this.#entries.delete(id);
    }
  }

  close(error: NineLivesError): void {
    this.resolveUpTo(Number.POSITIVE_INFINITY);
    for (const id of this.#entries.keys()) this.refuse(id, error);
  }
}
