/** The place of the connection that a player has on every page. Other places are the ids of matches and rooms. */
export const ANYWHERE = '';

export interface Sighting {
  player: string;
  place: string;
  /** When the socket closed, or stops being expected. Null while it is open. */
  until: number | null;
}

/** Where some players were at one moment. */
export class Whereabouts {
  readonly #sightings = new Map<string, Sighting[]>();
  readonly #now: number;
  readonly #troubleAt: number;

  /** `troubleAt` is the end of the last outage, before which nobody can be blamed for having no socket. */
  constructor(sightings: readonly Sighting[], now: number, troubleAt = 0) {
    for (const seen of sightings) this.#sightings.set(seen.player, [...(this.#sightings.get(seen.player) ?? []), seen]);
    this.#now = now;
    this.#troubleAt = troubleAt;
  }

  /** For how long the player has been at none of the places: 0 if they are at one, and null if they never were. */
  absenceFrom(player: string, places: readonly string[]): number | null {
    const there = this.#sightings.get(player)?.filter(({ place }) => places.includes(place)) ?? [];
    if (there.length === 0) return null;
    const lastSeen = Math.max(...there.map(({ until }) => until ?? Number.POSITIVE_INFINITY));
    return lastSeen > this.#now ? 0 : Math.max(1, this.#now - Math.max(lastSeen, this.#troubleAt));
  }

  /** The same for a match, to which the app would call them from any other page. */
  absenceFromMatch(player: string, match: string): number | null {
    return this.absenceFrom(player, [match, ANYWHERE]);
  }
}
