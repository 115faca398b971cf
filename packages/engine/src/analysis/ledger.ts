// Shares out every change in a seat's chance of winning among luck, its own choices and its rivals' moves.
// Before a choice, the chance is that of the best move. The ledger is filled from the result backwards, so a move with
// no chance in it changes the figure by just its loss, and sampling noise can only land on chance or on a rival.
import { isKitten, type UnchainedEvent } from '@ninelives/events';
import type { Action, MoveEvent } from '../story/actions.ts';
import { hasChance, showsRivalsHand } from './causes.ts';
import { openingOf } from './grading/decisions.ts';
import type { Decision } from './grading/grades.ts';
import type { Retrospect } from './retrospect.ts';
import { rounded } from './rollouts/estimates.ts';
import type { Opening } from './rollouts/position.ts';
import type { Survey } from './survey.ts';

/** What one action did to the seat's chance. `luck`, `choice` and `rivals` add up to `after - before`. */
export interface Step {
  /** The action's first and last events. */
  seq: number;
  to: number;
  before: number;
  after: number;
  luck: number;
  choice: number;
  rivals: number;
}

interface Entry {
  move: MoveEvent;
  events: readonly UnchainedEvent[];
  isOwn: boolean;
  isLucky: boolean;
}

/** The seat's chance with the best move, and with the one that was made. */
interface Stakes {
  best: number;
  made: number;
}

type Change = Pick<Step, 'before' | 'luck' | 'choice' | 'rivals'>;

const clamped = (chance: number) => Math.min(Math.max(chance, 0), 1);

export class Ledger {
  readonly #match: Retrospect<number>;
  readonly #survey: Survey;
  readonly #decisions: ReadonlyMap<number, Decision>;
  readonly #stakes = new Map<number, Stakes>();
  readonly #entries: readonly Entry[];

  constructor(match: Retrospect<number>, survey: Survey, decisions: readonly Decision[]) {
    this.#match = match;
    this.#survey = survey;
    this.#decisions = new Map(decisions.map((decision) => [decision.seq, decision]));
    this.#entries = match.moves.map((move, index) => {
      const next = match.moves[index + 1];
      const events = match.events.slice(move.seq - 1, next && next.seq - 1);
      return { move, events, isOwn: move.seat === match.viewer, isLucky: hasChance(events, match, survey.usesTruth) };
    });
  }

  #chance(seq: number, opening?: Opening, risk?: number): number {
    const chances = opening ? this.#survey.supposing(seq, opening, risk) : this.#survey.before(seq);
    return chances.seats[this.#match.viewer]?.value ?? 0;
  }

  /** The best move is the best by what the seat knew. With the true cards it may well come off worse. */
  #stakesOf({ seq, seat }: MoveEvent): Stakes | undefined {
    const decision = this.#decisions.get(seq);
    if (!decision) return undefined;
    if (!this.#survey.usesTruth) return { best: decision.chance, made: decision.chance - decision.loss };
    if (!this.#stakes.has(seq)) {
      const known = this.#match.before(seq);
      const made = this.#chance(seq, openingOf(decision.move, known, seat));
      const best = decision.loss > 0 ? this.#chance(seq, openingOf(decision.best, known, seat)) : made;
      this.#stakes.set(seq, { best, made });
    }
    return this.#stakes.get(seq);
  }

  #ofOwn({ move, events, isLucky }: Entry, after: number): Change {
    const stakes = this.#stakesOf(move);
    const loss = stakes ? stakes.best - stakes.made : 0;
    if (!isLucky && !showsRivalsHand(events)) {
      const before = clamped(after + loss);
      return { before, luck: 0, choice: after - before, rivals: 0 };
    }
    const before = stakes?.best ?? this.#chance(move.seq);
    const rest = after - before + loss;
    return { before, luck: isLucky ? rest : 0, choice: -loss, rivals: isLucky ? 0 : rest };
  }

  /** The seat's chance once a rival had made its move, and before chance had its say. */
  #expected({ move: { seq, seat, type }, events }: Entry, after: number): number {
    const known = this.#match.before(seq);
    const isDraw = type === 'drew' && known.prompt?.kind === 'turn';
    if (!isDraw && type !== 'passed') return this.#chance(seq);
    const opening = { seat, move: { type: isDraw ? 'draw' : 'pass' } } as const;
    const drew = events.find((event) => event.type === 'drew');
    if (!drew || drew.seat === this.#match.viewer || known.faceUp.length > 0 || this.#survey.usesTruth)
      return this.#chance(seq, opening);
    // One of the two outcomes is known already. The other counts by its odds, and so does its noise.
    const risk = this.#match.riskBefore(seq, isDraw ? 0 : known.drawPile.length - 1);
    const [otherwise, odds] = isKitten(drew.card) ? [0, 1 - risk] : [1, risk];
    return after + odds * (this.#chance(seq, opening, otherwise) - after);
  }

  #ofRival(entry: Entry, previous: Entry | undefined, after: number): Change {
    const expected = entry.isLucky ? rounded(this.#expected(entry, after)) : after;
    const justChosen =
      previous?.isOwn && !previous.isLucky && !showsRivalsHand(previous.events)
        ? this.#stakesOf(previous.move)
        : undefined;
    // A run of rivals' moves within an action is measured as one.
    const continuesRun = previous && !previous.isOwn && !previous.isLucky;
    const before = justChosen?.made ?? (continuesRun ? expected : this.#chance(entry.move.seq));
    return { before, luck: after - expected, choice: 0, rivals: expected - before };
  }

  /** `after` is the seat's chance at the end of the action. */
  stepOf({ from, to }: Action, after: number): Step {
    const step = { before: after, luck: 0, choice: 0, rivals: 0 };
    const entries = this.#entries.filter(({ move }) => move.seq >= from && move.seq <= to);
    const earlier = this.#entries.findLast(({ move }) => move.seq < from);
    for (const [index, entry] of [...entries.entries()].reverse()) {
      const previous = entries[index - 1] ?? (earlier?.isOwn ? earlier : undefined);
      const change = entry.isOwn ? this.#ofOwn(entry, step.before) : this.#ofRival(entry, previous, step.before);
      step.before = rounded(change.before);
      for (const heading of ['luck', 'choice', 'rivals'] as const)
        step[heading] = rounded(step[heading] + change[heading]);
    }
    return { seq: from, to, after, ...step };
  }
}
