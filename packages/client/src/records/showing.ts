import { type MatchEvent, nextDigest } from '@ninelives/events';

/** The events that one connection was sent, from the first on, in a form small enough to keep. */
export interface Showing {
  /** Whom they were redacted for. Null for a spectator. */
  seat: number | null;
  /** Vouches for every field of every event. */
  digest: string;
  /** The first digits of the digest after each event. They prove nothing, but tell where a difference starts. */
  marks: string;
}

const MARK_LENGTH = 4;

export const lengthOf = ({ marks }: Showing): number => marks.length / MARK_LENGTH;

/** The running digest of a list of events. A hash is no substitute, since only the seed can tie one to its event. */
export class Digests {
  readonly #digests: string[] = [];
  #marks = '';

  /** `events` start with those that were given before. */
  extend(events: readonly MatchEvent[]): this {
    for (const event of events.slice(this.#digests.length)) {
      const digest = nextDigest(this.#digests.at(-1) ?? '', event);
      this.#digests.push(digest);
      this.#marks += digest.slice(0, MARK_LENGTH);
    }
    return this;
  }

  showing(seat: number | null): Showing {
    return { seat, digest: this.#digests.at(-1) ?? '', marks: this.#marks };
  }

  startWith(showing: Showing): boolean {
    return this.#digests[lengthOf(showing) - 1] === showing.digest;
  }

  /** The `seq` at which a showing that these events do not start with parts from them. */
  partingFrom(showing: Showing): number {
    const isMarked = (digest: string, index: number) =>
      showing.marks.startsWith(digest.slice(0, MARK_LENGTH), index * MARK_LENGTH);
    const index = this.#digests.findIndex((digest, at) => !isMarked(digest, at));
    return Math.min(index === -1 ? this.#digests.length : index + 1, lengthOf(showing));
  }

  /** Adds these events to what was shown before. A showing that they do not repeat is evidence, and stays. */
  addTo(earlier: readonly Showing[], seat: number | null): Showing[] {
    return [...earlier.filter((showing) => !this.startWith(showing)), this.showing(seat)];
  }
}
