// The fewest repeated meetings is a hard problem in general, so this is a tabu search. Its effort is counted in swaps
// weighed and never in time, so it gives the same answer on every machine.
import type { Random } from '../chance/random.ts';

const MAX_SWAPS_WEIGHED = 6_000_000;
const MAX_STEPS = 2000;
/** A player may not go back to a table for this many steps, and up to as many again. */
const TABU_STEPS = 4;
/** More than any swap can change the drift by, so that one repeat outweighs it. */
const REPEAT_COST = 100_000;

/** Players at tables. Its drift is the sum of the squares of how many tables each is from where their standing puts them. */
class Arrangement {
  readonly tableOf: number[];
  /** Earlier meetings among those who share a table. */
  repeats = 0;
  drift = 0;
  readonly #home: readonly number[];
  readonly #meetings: readonly (readonly number[])[];
  /** For each player, their earlier meetings with those at each table. */
  readonly #known: number[][];

  constructor(home: readonly number[], meetings: readonly (readonly number[])[], tableOf: readonly number[]) {
    this.#home = home;
    this.#meetings = meetings;
    this.tableOf = [...tableOf];
    this.#known = meetings.map((row) => {
      const known = Array<number>(Math.max(...home) + 1).fill(0);
      for (const [other, table] of tableOf.entries()) known[table] = (known[table] ?? 0) + (row[other] ?? 0);
      return known;
    });
    for (const [player, table] of tableOf.entries()) {
      this.repeats += this.repeatsOf(player) / 2;
      this.drift += this.#driftAt(player, table);
    }
  }

  get cost(): number {
    return this.repeats * REPEAT_COST + this.drift;
  }

  table(player: number): number {
    return this.tableOf[player] ?? 0;
  }

  repeatsOf(player: number): number {
    return this.#knownAt(player, this.table(player));
  }

  /** For two players at different tables. */
  costOfSwap(one: number, other: number): number {
    return this.#repeatsBySwap(one, other) * REPEAT_COST + this.#driftBySwap(one, other);
  }

  swap(one: number, other: number): void {
    const [from, to] = [this.table(one), this.table(other)];
    this.repeats += this.#repeatsBySwap(one, other);
    this.drift += this.#driftBySwap(one, other);
    for (const [player, known] of this.#known.entries()) {
      const change = this.#met(player, one) - this.#met(player, other);
      known[from] = (known[from] ?? 0) - change;
      known[to] = (known[to] ?? 0) + change;
    }
    this.tableOf[one] = to;
    this.tableOf[other] = from;
  }

  #met(one: number, other: number): number {
    return this.#meetings[one]?.[other] ?? 0;
  }

  #knownAt(player: number, table: number): number {
    return this.#known[player]?.[table] ?? 0;
  }

  #driftAt(player: number, table: number): number {
    const distance = table - (this.#home[player] ?? 0);
    return distance * distance;
  }

  #repeatsBySwap(one: number, other: number): number {
    const gained = this.#knownAt(one, this.table(other)) + this.#knownAt(other, this.table(one));
    return gained - 2 * this.#met(one, other) - this.repeatsOf(one) - this.repeatsOf(other);
  }

  #driftBySwap(one: number, other: number): number {
    const from = this.table(one);
    const to = this.table(other);
    return this.#driftAt(one, to) + this.#driftAt(other, from) - this.#driftAt(one, from) - this.#driftAt(other, to);
  }
}

/** Swaps those who meet again, for the worse if need be, and returns the best seating that it passed through. */
function search(seating: Arrangement, random: Random): number[] {
  const players = seating.tableOf.map((_, player) => player);
  const barredUntil = players.map(() => players.map(() => 0));
  let best = { cost: seating.cost, tableOf: [...seating.tableOf] };
  let weighed = 0;

  for (let step = 1; step <= MAX_STEPS && weighed < MAX_SWAPS_WEIGHED && seating.repeats > 0; step++) {
    const isBarred = (player: number, table: number) => (barredUntil[player]?.[table] ?? 0) > step;
    const toBeatBest = best.cost - seating.cost;
    let chosen: { one: number; other: number; cost: number } | null = null;
    for (const one of players.filter((player) => seating.repeatsOf(player) > 0)) {
      weighed += players.length;
      for (const other of players) {
        if (seating.table(one) === seating.table(other)) continue;
        const cost = seating.costOfSwap(one, other);
        if (chosen && cost >= chosen.cost) continue;
        const goesBack = isBarred(one, seating.table(other)) || isBarred(other, seating.table(one));
        if (!goesBack || cost < toBeatBest) chosen = { one, other, cost };
      }
    }
    if (!chosen) continue;
    for (const player of [chosen.one, chosen.other]) {
      (barredUntil[player] ?? [])[seating.table(player)] = step + TABU_STEPS + random.below(TABU_STEPS + 1);
    }
    seating.swap(chosen.one, chosen.other);
    if (seating.cost < best.cost) best = { cost: seating.cost, tableOf: [...seating.tableOf] };
  }
  return best.tableOf;
}

/** Makes every swap that is for the better, which brings players back towards their standing. */
function settle(seating: Arrangement): number[] {
  for (let before = Number.POSITIVE_INFINITY; seating.cost < before; ) {
    before = seating.cost;
    for (const one of seating.tableOf.keys()) {
      for (let other = 0; other < one; other++) {
        if (seating.table(one) !== seating.table(other) && seating.costOfSwap(one, other) < 0) seating.swap(one, other);
      }
    }
  }
  return seating.tableOf;
}

/** Each player's table: with the fewest repeated meetings that it finds, and then as near to `home` as it can. */
export function spreadOut(home: readonly number[], meetings: readonly (readonly number[])[], random: Random): number[] {
  const found = search(new Arrangement(home, meetings, home), random);
  return settle(new Arrangement(home, meetings, found));
}
