import type { UnchainedEvent } from '@ninelives/events';
import { legalMoves } from '../rules/legal.ts';
import { evolvePerspectives, foldPerspectives, type Perspectives, perspectiveOf } from '../secrecy/perspectives.ts';
import { draftOf } from '../state/draft.ts';
import type { Retrospect } from './retrospect.ts';
import { type Estimate, estimateOf, rounded } from './rollouts/estimates.ts';
import { contendersOf } from './rollouts/features.ts';
import { ENDGAME_HORIZON, horizonOf, type Opening, Position } from './rollouts/position.ts';

/** Each seat's chance of winning after the event `seq`. At the end it is the result, and has no rollouts. */
export interface Chances {
  seq: number;
  rollouts: number;
  seats: Estimate[];
}

const LEAST_WORLDS = 8;
const MOST_WORLDS = 2000;

/** With the true cards, this many of them are played out as they lay. */
const TRUE_HORIZON = 8;

/** Works out the chances of winning at the moments of a match. */
export class Survey {
  readonly #match: Retrospect;
  readonly #budget: number;
  /** After each event, if the true cards are used. */
  readonly #tables: Perspectives[] | null;
  readonly #done = new Map<number, Chances>();

  /** `budget` is the moves to spend on each moment. With `wholeLog`, the cards are taken as they really lay. */
  constructor(match: Retrospect, budget: number, wholeLog?: readonly UnchainedEvent[]) {
    this.#match = match;
    this.#budget = budget;
    let table: Perspectives | undefined;
    this.#tables =
      wholeLog?.map((event) => {
        table = table ? evolvePerspectives(table, [event]) : foldPerspectives([event]);
        return table;
      }) ?? null;
  }

  get usesTruth(): boolean {
    return this.#tables !== null;
  }

  /** Even with the true cards, the shuffles and steals to come are new. */
  #positionBefore(seq: number): Position {
    const table = this.#tables?.[seq - 2];
    if (!table) return this.#match.positionBefore(seq);
    const world = (seed: string) => ({
      game: Object.assign(draftOf(table.game), { seed }),
      knownTo: (viewer: number | null) => perspectiveOf(table, viewer),
    });
    return new Position((_random, _withKitten, seed) => world(seed), 0, this.#match.labelOf(seq));
  }

  /** Whether the viewer can only explode, for good. Of a rival's hand it cannot be sure. */
  #isDoomed(seq: number, seat: number): boolean {
    const known = this.#match.before(seq);
    if (seat !== this.#match.viewer || known.ruleset.revival) return false;
    const moves = legalMoves(known, seat);
    return moves.length === 1 && moves[0]?.type === 'explode';
  }

  /** The chances just before event `seq`, if `opening` is the next move. `risk` overrides the odds of a kitten. */
  supposing(seq: number, opening: Opening, risk?: number): Chances {
    const known = this.#match.before(seq);
    const position = this.#positionBefore(seq);
    const horizon = Math.max(horizonOf(known), this.usesTruth ? TRUE_HORIZON : 0);
    const samples = known.seats.map((): number[] => []);
    let rollouts = 0;
    for (; rollouts < LEAST_WORLDS || (position.moves < this.#budget && rollouts < MOST_WORLDS); rollouts++) {
      const [chances = []] = position.trial(rollouts, [opening], horizon, risk);
      for (const [seat, chance] of chances.entries()) samples[seat]?.push(chance);
    }
    const upset = horizon < ENDGAME_HORIZON ? undefined : 1;
    const mayWin = contendersOf(known).filter((seat) => !this.#isDoomed(seq, seat));
    const seats = samples.map((chances, seat) => estimateOf(chances, mayWin.includes(seat) ? upset : 0));
    return {
      seq: seq - 1,
      rollouts,
      seats: seats.map(({ value, margin }) => ({ value: rounded(value), margin: rounded(margin) })),
    };
  }

  before(seq: number): Chances {
    const chances = this.#done.get(seq) ?? this.supposing(seq, undefined);
    this.#done.set(seq, chances);
    return chances;
  }
}
