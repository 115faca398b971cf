import type { UnchainedEvent } from '@ninelives/events';
import { editionOf, isAlive } from '../state/seats.ts';
import { difference, type Estimate, Tally } from './estimates.ts';
import type { Standpoint } from './odds.ts';
import type { Step } from './steps.ts';
import { imaginedWorlds, trueWorlds, type Worlds } from './worlds.ts';

/** Each seat's chance of winning after the event `seq`. At the end it is the result, and has no rollouts. */
export interface Chances {
  seq: number;
  rollouts: number;
  seats: Estimate[];
}

const certainly = (wins: boolean): Estimate => ({ value: Number(wins), margin: 0 });

/** The chances of winning in a finished match, at those of its steps that have been sampled. */
export class Survey {
  readonly #tallies = new Map<Step, Tally>();
  readonly #log: readonly UnchainedEvent[];
  readonly #steps: readonly Step[];
  readonly #standpoint: Standpoint;
  readonly #won: { seq: number; seat: number };

  constructor(log: readonly UnchainedEvent[], steps: readonly Step[], standpoint: Standpoint) {
    const won = log.find((event) => event.type === 'won');
    if (!won) throw new RangeError('Only a match that was won can be surveyed.');
    this.#log = log;
    this.#steps = steps;
    this.#standpoint = standpoint;
    this.#won = won;
  }

  worldsBefore({ belief }: Step): Worlds {
    return this.#standpoint.truth ? trueWorlds(this.#log.slice(0, belief.known.seq)) : imaginedWorlds(belief);
  }

  /** Seeds the rollouts from public facts: the match's own seed would give its hidden cards away. */
  labelOf({ belief: { known } }: Step): string {
    return `${known.id}:${this.#standpoint.seat}:${known.seq}`;
  }

  #following(step: Step): Step | undefined {
    return this.#steps[this.#steps.indexOf(step) + 1];
  }

  /** These steps and the ones after them, in order: the positions that their swings are measured between. */
  around(some: readonly Step[]): Step[] {
    return this.#steps.filter((step) => some.some((one) => step === one || step === this.#following(one)));
  }

  sampleBefore(step: Step, moves: number): void {
    const seats = step.belief.known.seats.length;
    const tally = this.#tallies.get(step) ?? new Tally(this.worldsBefore(step), seats, this.labelOf(step));
    this.#tallies.set(step, tally);
    tally.sample(moves);
  }

  #chanceBefore(step: Step, seat: number): Estimate {
    const { known } = step.belief;
    if (!isAlive(known, seat) && !editionOf(known).revival) return certainly(false);
    return this.#tallies.get(step)?.chanceOf(seat) ?? { value: 0, margin: 1 };
  }

  /** The reviewed seat's chance on either side of a step. */
  across(step: Step): { before: Estimate; after: Estimate; swing: Estimate } {
    const { seat } = this.#standpoint;
    const next = this.#following(step);
    const before = this.#chanceBefore(step, seat);
    const after = next ? this.#chanceBefore(next, seat) : certainly(seat === this.#won.seat);
    return { before, after, swing: difference(after, before) };
  }

  /** How far the reviewed seat's chance moves between the sampled positions on either side of a step. */
  driftAround(step: Step): number {
    const index = this.#steps.indexOf(step);
    const earlier = this.#steps.findLast((other, place) => place <= index && this.#tallies.has(other));
    const last = this.#steps.find(
      (other, place) => place >= index && this.#tallies.has(this.#following(other) ?? other),
    );
    const { before } = this.across(earlier ?? step);
    const { after } = this.across(last ?? this.#steps.at(-1) ?? step);
    return Math.abs(after.value - before.value);
  }

  chances(): Chances[] {
    const seats = [...(this.#steps[0]?.belief.known.seats.keys() ?? [])];
    const sampled = [...this.#tallies].map(([step, { rollouts }]) => ({
      seq: step.belief.known.seq,
      rollouts,
      seats: seats.map((seat) => this.#chanceBefore(step, seat)),
    }));
    const result = { seq: this.#won.seq, rollouts: 0, seats: seats.map((seat) => certainly(seat === this.#won.seat)) };
    return [...sampled.sort((one, other) => one.seq - other.seq), result];
  }
}
